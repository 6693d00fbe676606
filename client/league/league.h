/* Adds races up, person by person. A person is a name, in any letter case. */
#ifndef CLIENT_LEAGUE_LEAGUE_H
#define CLIENT_LEAGUE_LEAGUE_H

#include <time.h>

#include "core/race.h"

struct member {
    struct node by_name, by_place;
    char name[NAME_BYTES_MAX + 1]; /* as it was spelt in their latest race */
    time_t latest;
    uint32_t number;    /* in the order of their first races, which settles a tie */
    uint32_t last_race; /* the league's count of races when they were last counted */
    uint32_t races, wins, points, best_score;
    uint64_t best_ms;     /* to a target; NEVER if they have made none */
    uint32_t best_target; /* that target */
};

/* Starts zeroed. */
struct league {
    struct tree names, places;
    uint32_t races;
    uint32_t target; /* of every race; 0 if they differ */
};

/* Whether a row of a result is somebody who raced, and may be named. */
bool league_counts(const struct racer *racer);
/* Takes a race that has ended. False if memory ran out. */
bool league_add(struct league *league, struct race *race, time_t when);
/* By wins, then points, then best score. Places count from 1; NULL past the last. */
const struct member *league_member_at(const struct league *league, size_t place);
void league_fini(struct league *league);

#endif
