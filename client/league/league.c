#include "client/league/league.h"

#include <stdlib.h>
#include <string.h>

#include "core/rank.h"
#include "core/util/buffer.h"
#include "proto/name.h"

bool league_counts(const struct racer *racer)
{
    return racer->state != RACER_WAITING && !racer->removed;
}

static struct member *find_or_add(struct league *league, const char *name)
{
    struct key key = name_key(name);
    struct member *member = OWNER(tree_find(&league->names, key), struct member, by_name);

    if (member)
        return member;
    member = calloc(1, sizeof *member);
    if (!member)
        return NULL;
    member->best_ms = NEVER;
    member->number = (uint32_t)tree_count(&league->names);
    tree_put(&league->names, &member->by_name, key);
    return member;
}

/* The tree has its lowest key first, so the figures are turned over. */
static struct key place_key(const struct member *member)
{
    uint64_t wins = UINT32_MAX - member->wins, points = UINT32_MAX - member->points;
    uint64_t score = UINT32_MAX - member->best_score;

    return (struct key){ wins << 32 | points, score << 32 | member->number };
}

/* A best time runs from the racer's own start, so that a handicap does not spoil it. */
static uint64_t own_time_ms(const struct racer *racer)
{
    return racer->state == RACER_WON ? racer->won_ms - racer->handicap_s * UINT64_C(1000) : NEVER;
}

static void credit(struct member *member, const struct race *race, const struct racer *racer)
{
    member->races++;
    member->wins += racer == race->winner;
    member->points += racer->points;
    if (own_time_ms(racer) < member->best_ms) {
        member->best_ms = own_time_ms(racer);
        member->best_target = race->rules.target;
    }
}

bool league_add(struct league *league, struct race *race, time_t when)
{
    bool same_target = !league->races || league->target == race->rules.target;

    league->target = same_target ? race->rules.target : 0;
    league->races++;
    for (size_t rank = 1; rank <= rank_count(race); rank++) {
        const struct racer *racer = rank_at(race, rank);
        if (!league_counts(racer))
            continue;
        struct member *member = find_or_add(league, racer->name);
        if (!member)
            return false;
        if (!member->races || when >= member->latest) {
            memcpy(member->name, racer->name, sizeof member->name);
            member->latest = when;
        }
        /* Whoever left a race and joined it again has two rows, and the higher one counts. */
        if (member->last_race != league->races)
            credit(member, race, racer);
        member->last_race = league->races;
        member->best_score = MAX(member->best_score, racer->best.score);
        tree_put(&league->places, &member->by_place, place_key(member));
    }
    return true;
}

const struct member *league_member_at(const struct league *league, size_t place)
{
    return OWNER(tree_at(&league->places, place - 1), struct member, by_place);
}

void league_fini(struct league *league)
{
    while (league->names.root) {
        struct member *member = OWNER(league->names.root, struct member, by_name);
        tree_remove(&league->names, &member->by_name);
        free(member);
    }
    *league = (struct league){ 0 };
}
