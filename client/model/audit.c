#include "client/model/audit.h"

enum { STEPS_MAX = 200000 }; /* three games to the largest target */

struct step {
    struct game game;
    int direction;
};

void audit_begin(struct audit *audit, uint32_t race, const struct commit *commit,
                 const struct rules *rules)
{
    audit_fini(audit);
    *audit = (struct audit){ .begun = true, .race = race, .commit = *commit, .rules = *rules };
}

void audit_note(struct audit *audit, const struct game *game, int direction)
{
    struct step step = { *game, direction };

    if (audit->unkept || audit->steps.len >= STEPS_MAX * sizeof step ||
        !buffer_append(&audit->steps, &step, sizeof step))
        audit->unkept++;
}

/* A board that came without a move is a deal, a repeat, or the far side of a gap in what was seen.
 */
static bool check_given(const struct audit *audit, const struct seed *seed, const struct game *last,
                        const struct game *given, struct finding *finding)
{
    struct game dealt;
    bool same_life = given->life == last->life;

    if (given->moves == 0) {
        game_deal(&dealt, &audit->rules, seed, given->life);
        finding->boards++;
        return game_equal(&dealt, given);
    }
    if (same_life && given->moves == last->moves)
        return game_equal(last, given);
    /* A server that was killed may come back a few moves earlier. */
    if (!same_life || given->moves > last->moves)
        finding->unchecked += given->moves - (same_life ? last->moves : 0);
    return true;
}

struct finding audit_judge(const struct audit *audit, const struct seed *seed)
{
    const struct step *steps = (const struct step *)(const void *)audit->steps.bytes;
    struct finding finding = { .verdict = VERDICT_FAIR, .unchecked = audit->unkept };
    struct game game = { 0 };

    if (!audit->begun)
        return (struct finding){ VERDICT_UNKNOWN };
    if (!seed_keeps(seed, &audit->commit))
        return (struct finding){ VERDICT_WRONG_SEED };
    for (size_t i = 0; i < audit->steps.len / sizeof *steps; i++) {
        const struct step *step = &steps[i];
        if (step->direction == AUDIT_NO_MOVE) {
            if (!check_given(audit, seed, &game, &step->game, &finding))
                return (struct finding){ VERDICT_WRONG_TILES };
            game = step->game;
            continue;
        }
        bool moved = game_move(&game, seed, NULL, (enum direction)step->direction).slide.moved;
        if (!game_equal(&game, &step->game))
            return (struct finding){ VERDICT_WRONG_TILES };
        finding.boards += moved;
        finding.moves += moved;
    }
    return finding;
}

void audit_fini(struct audit *audit)
{
    buffer_fini(&audit->steps);
    audit->begun = false;
}
