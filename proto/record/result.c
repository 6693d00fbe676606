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

static void write_row(struct payload *out, const struct racer *racer, size_t rank, uint32_t version)
{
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
    payload_number(out, "wins", racer->wins);
    if (version < 2)
        return;
    payload_number(out, "points", racer->points);
    if (racer->state == RACER_WON)
        payload_number(out, "won_ms", racer->won_ms);
}

bool record_result_line(struct race *race, uint32_t version, uint32_t number, uint64_t ms,
                        size_t index, struct payload *out)
{
    /* The winner's line, if there is one, stands before rank 1. */
    size_t rank = race->winner ? index : index + 1, rows = rank_count(race);

    if (rank == 0)
        write_winner(out, race->winner, number, ms);
    else if (rank <= rows)
        write_row(out, rank_at(race, rank), rank, version);
    else
        payload_start(out, "DONE");
    return rank <= rows + 1;
}
