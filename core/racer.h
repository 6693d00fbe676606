/* What a race and each of its racers hold. rank.h orders them, and race.h changes them. */
#ifndef CORE_RACER_H
#define CORE_RACER_H

#include "core/game.h"
#include "core/util/tree.h"

enum { NAME_BYTES_MAX = 72 };

enum racer_state {
    RACER_WAITING, /* no board in this race */
    RACER_RACING,
    RACER_STUCK,
    RACER_WON,
    RACER_RESIGNED,
    RACER_LEFT,
};

/* What is remembered of a life. */
struct figures {
    uint32_t life, score, tile, moves;
};

struct racer {
    struct node rank;
    struct racer *next_unranked;
    uint64_t best_step; /* when `best.score` was reached */
    struct figures best;
    struct game game;
    uint32_t id; /* a lower one is an older seat */
    uint32_t wins;
    enum racer_state state;
    bool unranked; /* its place in the ranking is out of date */
    bool bot;
    char name[NAME_BYTES_MAX + 1];
};

enum end_reason { END_TARGET, END_STUCK, END_TIME, END_STOPPED };

/* A zeroed race is an empty one. After race_end it keeps its ranking until race_begin. */
struct race {
    struct rules rules;
    struct seed seed;
    struct draws *draws; /* may be NULL */
    struct tree ranking;
    struct racer *unranked;
    struct racer *winner;
    uint64_t steps;
    uint32_t entered;
};

static inline bool racer_gave_up(const struct racer *racer)
{
    return racer->state == RACER_RESIGNED || racer->state == RACER_LEFT;
}

#endif
