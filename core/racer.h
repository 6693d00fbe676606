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
    uint64_t best_step; /* when `best.score` was reached, or the target made */
    uint64_t won_ms;    /* the race clock when it made the target */
    struct figures best;
    struct game game;
    struct key person;      /* whose row it is; one who leaves and comes back has two */
    uint32_t id;            /* a lower one is an older seat */
    uint32_t recorded_wins; /* what its SEAT line in the record says; no table uses it */
    uint32_t handicap_s;    /* it may not move before the race clock shows this */
    enum racer_state state;
    bool unranked; /* its place in the ranking is out of date */
    bool bot;
    bool left;               /* for good. One who had made the target stays RACER_WON */
    bool removed;            /* by the host, so its name is not shown */
    struct board best_board; /* the last board of the best life, if that is an earlier one */
    char name[NAME_BYTES_MAX + 1];
};

enum end_reason { END_TARGET, END_STUCK, END_TIME, END_STOPPED, END_CANCELLED };

/* A zeroed race is an empty one. After race_end it keeps its ranking until race_begin. */
struct race {
    struct rules rules;
    struct seed seed;
    struct draws *draws; /* may be NULL */
    struct tree ranking;
    struct racer *unranked;
    struct racer *winner; /* the first to make the target; after race_end, whoever won */
    uint64_t steps;
    uint32_t entered; /* boards that were dealt, also to rows that are gone */
    uint32_t boards;  /* rows that have one */
};

static inline bool state_gave_up(enum racer_state state)
{
    return state == RACER_RESIGNED || state == RACER_LEFT;
}

/* The race clock from which it may move. */
static inline uint64_t racer_start_ms(const struct racer *racer)
{
    return racer->handicap_s * UINT64_C(1000);
}

static inline bool racer_has_moved(const struct racer *racer)
{
    return racer->game.moves || racer->game.life > 1;
}

static inline bool racer_gave_up(const struct racer *racer)
{
    return state_gave_up(racer->state);
}

#endif
