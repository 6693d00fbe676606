#include "proto/record/result.h"

#include "core/rank.h"
#include "proto/words.h"

static void write_winner(struct payload *out, const struct racer *winner, uint32_t race,
                         uint64_t ms)
{
    struct figures life = racer_winning_life(winner);

    payload_start(out, "WINNER");
    payload_number(out, "race", race);
    payload_number(out, "id", winner->id);
    payload_text(out, "name", winner->name);
    payload_word(out, "by", winner->state == RACER_WON ? "target" : "score");
    payload_number(out, "tile", life.tile);
    payload_number(out, "score", life.score);
    payload_number(out, "moves", life.moves);
    payload_number(out, "ms", racer_winning_ms(winner, ms));
}

/* Released programs verify this figure, so it stays as version 2 defined it: every row is a rival,
 * also a person's own earlier one. Tables go by core/sheet.c. */
static size_t points_of_row(const struct result_lines *lines, struct race *race,
                            const struct racer *racer)
{
    if (!lines->has_points || racer->state == RACER_WAITING || racer_gave_up(racer))
        return 0;

    /* Rows without a board are nobody's rivals. They rank as level with those who have no score. */
    bool has_scored = racer->state == RACER_WON || racer->best.score;
    return (has_scored ? race->boards : rank_count(race)) - rank_last_level(race, racer);
}

static void write_row(struct payload *out, const struct result_lines *lines, struct race *race,
                      size_t rank, uint32_t version)
{
    const struct racer *racer = rank_at(race, rank);

    payload_start(out, "ROW");
    payload_number(out, "rank", rank);
    payload_number(out, "id", racer->id);
    payload_text(out, "name", racer->name);
    payload_word(out, "state", state_words[racer->state]);
    payload_number(out, "score", racer->game.score);
    payload_number(out, "best", racer->best.score);
    payload_number(out, "tile", board_top_tile(&racer->game.board));
    payload_number(out, "moves", racer->game.moves);
    payload_number(out, "life", racer->game.life);
    payload_number(out, "wins", racer->recorded_wins + (racer == race->winner));
    if (version < 2)
        return;
    payload_number(out, "points", points_of_row(lines, race, racer));
    if (racer->state == RACER_WON)
        payload_number(out, "won_ms", racer->won_ms);
}

struct result_lines result_lines_of(struct race *race, uint32_t race_number, enum end_reason reason,
                                    uint64_t ms)
{
    return (struct result_lines){ race_number, ms, reason != END_CANCELLED && race_has_move(race) };
}

bool result_lines_next(struct result_lines *lines, struct race *race, uint32_t version,
                       struct payload *out)
{
    /* The winner's line, if there is one, stands before rank 1. */
    size_t rank = lines->given++ + !race->winner, rows = rank_count(race);

    if (rank == 0)
        write_winner(out, race->winner, lines->race_number, lines->ms);
    else if (rank <= rows)
        write_row(out, lines, race, rank, version);
    else
        payload_start(out, "DONE");
    return rank <= rows + 1;
}
