#include "core/rank.h"

#include "core/util/buffer.h"

/* The lowest key ranks first, so the score is turned upside down. */
static struct key key_for(const struct racer *racer)
{
    uint64_t group = racer_gave_up(racer) ? 2 : 1;
    uint32_t best = racer->best.score;

    if (racer->state == RACER_WON)
        return (struct key){ 0, racer->best_step };
    /* No two scores are reached in the same step, so age only decides among those with none. */
    return (struct key){ group << 32 | (UINT32_MAX - best), best ? racer->best_step : racer->id };
}

void rank_touch(struct race *race, struct racer *racer)
{
    if (racer->unranked)
        return;
    racer->unranked = true;
    racer->next_unranked = race->unranked;
    race->unranked = racer;
}

void rank_settle(struct race *race)
{
    for (struct racer *racer = race->unranked; racer; racer = racer->next_unranked) {
        tree_put(&race->ranking, &racer->rank, key_for(racer));
        racer->unranked = false;
    }
    race->unranked = NULL;
}

size_t rank_count(struct race *race)
{
    rank_settle(race);
    return tree_count(&race->ranking);
}

struct racer *rank_at(struct race *race, size_t rank)
{
    rank_settle(race);
    return OWNER(tree_at(&race->ranking, rank - 1), struct racer, rank);
}

size_t rank_of(struct race *race, const struct racer *racer)
{
    rank_settle(race);
    return rank_when_settled(race, racer);
}

/* No board scores more than its player's best, so the search ends near the top of the ranking. */
struct racer *rank_leader(struct race *race)
{
    bool by_best = rules_are_for_score(&race->rules);
    struct racer *leader = NULL, *racer;
    uint32_t score = 0;

    if (race->winner)
        return race->winner;
    for (size_t rank = 1; (racer = rank_at(race, rank)); rank++) {
        if (racer->best.score <= score || racer_gave_up(racer))
            break;
        if (by_best)
            return racer;
        if (racer->state == RACER_RACING && racer->game.score > score) {
            leader = racer;
            score = racer->game.score;
        }
    }
    return leader;
}

bool rank_are_level(const struct racer *a, const struct racer *b)
{
    return a->state != RACER_WON && key_for(a).major == key_for(b).major;
}

static size_t rank_first_level(struct race *race, const struct racer *racer)
{
    if (racer->state == RACER_WON)
        return rank_of(race, racer);
    rank_settle(race);
    return 1 + tree_count_before(&race->ranking, (struct key){ key_for(racer).major, 0 });
}

size_t rank_last_level(struct race *race, const struct racer *racer)
{
    if (racer->state == RACER_WON)
        return rank_of(race, racer);
    rank_settle(race);
    return tree_count_before(&race->ranking, (struct key){ key_for(racer).major + 1, 0 });
}

size_t rank_place(struct race *race, const struct racer *racer)
{
    size_t first = rank_first_level(race, racer);

    if (racer->state == RACER_WAITING)
        return 0;
    if (racer_gave_up(racer))
        first -= rank_count(race) - race->boards;
    return race->winner && racer != race->winner ? MAX(first, 2) : first;
}

size_t rank_when_settled(const struct race *race, const struct racer *racer)
{
    return 1 + tree_position(&race->ranking, &racer->rank);
}
