#include "core/points.h"

#include "core/rank.h"

/* `below` is the next racer down. Those who made the target are never level: one was first. */
static bool is_level(const struct racer *racer, const struct racer *below)
{
    return below && racer->state != RACER_WON && !racer_gave_up(below) &&
           racer->best.score == below->best.score;
}

static bool anyone_moved(struct race *race)
{
    for (size_t rank = 1; rank <= rank_count(race); rank++) {
        const struct game *game = &rank_at(race, rank)->game;
        if (game->moves || game->life > 1)
            return true;
    }
    return false;
}

void points_award(struct race *race)
{
    const struct racer *below = NULL;
    uint32_t behind = 0;

    /* Such a race leaves no record, so a point from it would be missing from the league. */
    if (!anyone_moved(race))
        return;
    for (size_t rank = rank_count(race); rank > 0; rank--) {
        struct racer *racer = rank_at(race, rank);
        if (racer->state == RACER_WAITING)
            continue; /* it never had a board, and is nobody's rival */
        if (racer_gave_up(racer))
            racer->points = 0;
        else
            racer->points = is_level(racer, below) ? below->points : behind;
        below = racer;
        behind++;
    }
}
