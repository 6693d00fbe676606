#include "client/board/audit.h"

enum {
    STEPS_MAX = 200000, /* three games to the largest target */
    JUMPS_MAX = 32,     /* that are looked into, as each takes time that a server could waste */
};

void audit_begin(struct audit *audit, uint32_t race, const struct commit *commit,
                 const struct rules *rules)
{
    audit_fini(audit);
    *audit = (struct audit){ .begun = true, .race = race, .commit = *commit, .rules = *rules };
}

void audit_note(struct audit *audit, const struct game *game, int direction)
{
    struct audit_step step = { *game, direction };

    if (audit->unkept || audit->steps.len >= STEPS_MAX * sizeof step ||
        !buffer_append(&audit->steps, &step, sizeof step))
        audit->unkept++;
}

void audit_note_draw(struct audit *audit, const struct dealt_draw *draw)
{
    if (audit->draws.len < STEPS_MAX * sizeof *draw)
        buffer_append(&audit->draws, draw, sizeof *draw);
}

/* What it scores to make this tile out of 2s. */
static uint64_t worth_of(uint8_t power)
{
    return power ? (uint64_t)tile_value(power) * (power - 1U) : 0;
}

static uint64_t board_worth(const struct board *board)
{
    uint64_t worth = 0;

    for (int i = 0; i < board_cells(board); i++)
        worth += worth_of(board->cells[i]);
    return worth;
}

/* Whatever the moves were, the draws settle what the tiles add up to, and the tiles the score. */
static bool adds_up(const struct audit *audit, const struct seed *seed, const struct game *game)
{
    struct game opening;

    game_deal(&opening, &audit->rules, seed, game->life);

    uint64_t sum = board_sum(&opening.board), given_worth = board_worth(&opening.board);
    for (uint64_t move = 1; move <= game->moves; move++) {
        struct draw draw = draw_of(seed, NULL, game->life, move + 1, 0);

        sum += tile_value(draw.tile);
        given_worth += worth_of(draw.tile);
    }
    return sum == board_sum(&game->board) && given_worth + game->score == board_worth(&game->board);
}

/* What the first `count` steps last showed at the life and move of `game`. NULL if they last got
 * past that move unseen. */
static const struct game *seen_before(const struct audit_step *steps, size_t count,
                                      const struct game *game)
{
    while (count-- > 0) {
        const struct game *seen = &steps[count].game;

        if (seen->life == game->life && seen->moves <= game->moves)
            return seen->moves == game->moves ? seen : NULL;
    }
    return NULL;
}

/* An audit that is being judged. */
struct judging {
    const struct audit *audit;
    const struct seed *seed;
    const struct audit_step *steps;
    struct game game; /* as it stands after the steps so far */
    unsigned jumps;
    struct finding finding;
};

/* A board that came without a move is a deal, a repeat, or a jump: back, after the server was
 * killed, or on, past moves whose answers were never seen. */
static bool check_given(struct judging *judging, size_t index)
{
    const struct game *given = &judging->steps[index].game, *last = &judging->game;
    bool onwards = given->life == last->life && given->moves > last->moves;
    struct game dealt;

    if (given->moves == 0) {
        game_deal(&dealt, &judging->audit->rules, judging->seed, given->life);
        return game_equal(&dealt, given);
    }
    if (given->life == last->life && given->moves == last->moves)
        return game_equal(last, given);

    bool looked_into = ++judging->jumps <= JUMPS_MAX && given->moves <= STEPS_MAX;
    const struct game *seen =
        looked_into && !onwards ? seen_before(judging->steps, index, given) : NULL;
    if (seen && game_equal(seen, given))
        return true;
    judging->finding.unchecked += given->moves - (onwards ? last->moves : 0);
    if (!looked_into)
        return true;
    return !seen && adds_up(judging->audit, judging->seed, given);
}

static bool check_step(struct judging *judging, size_t index)
{
    const struct audit_step *step = &judging->steps[index];

    if (step->direction == AUDIT_NO_MOVE) {
        bool holds = check_given(judging, index);
        judging->game = step->game;
        return holds;
    }

    struct turn turn =
        game_move(&judging->game, judging->seed, NULL, (enum direction)step->direction);
    judging->finding.moves += turn.slide.moved;
    return game_equal(&judging->game, &step->game);
}

struct finding audit_judge(const struct audit *audit, const struct seed *seed)
{
    const struct dealt_draw *draw;
    struct judging judging = {
        .audit = audit,
        .seed = seed,
        .steps = (const struct audit_step *)(const void *)audit->steps.bytes,
        .finding = { .verdict = VERDICT_FAIR, .unchecked = audit->unkept },
    };

    if (!audit->begun)
        return (struct finding){ VERDICT_UNKNOWN };
    if (!seed_keeps(seed, &audit->commit))
        return (struct finding){ VERDICT_WRONG_SEED };
    for (size_t i = 0; i < audit->steps.len / sizeof(struct audit_step); i++)
        if (!check_step(&judging, i))
            return (struct finding){ VERDICT_WRONG_TILES };
    for (size_t i = 0; (draw = buffer_item(&audit->draws, i, sizeof *draw)); i++)
        if (!dealt_draw_is_from(draw, seed))
            return (struct finding){ VERDICT_WRONG_TILES };
    judging.finding.draws = (uint32_t)(audit->draws.len / sizeof *draw);
    return judging.finding;
}

void audit_fini(struct audit *audit)
{
    buffer_fini(&audit->steps);
    buffer_fini(&audit->draws);
    audit->begun = false;
}
