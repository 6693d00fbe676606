/* The settings of a race, and the checks that concern more than one of them. */
#ifndef CORE_RULES_H
#define CORE_RULES_H

#include "core/board.h"

#define NEVER UINT64_MAX /* as a time */

enum { AHEAD_MAX = 64, HANDICAP_MAX_S = 600 };

enum boards { BOARDS_ALL, BOARDS_WATCHERS, BOARDS_NONE };

struct rules {
    uint32_t size;
    uint32_t target;
    uint32_t lives;        /* 0 is no limit */
    uint32_t time_limit_s; /* 0 is none */
    uint32_t min_players;
    uint32_t boards;   /* an enum boards: who sees other people's cells */
    uint32_t ahead;    /* how many draws past their board a player may hold */
    uint32_t best_of;  /* races in a match; 1 is no match */
    uint32_t finish_s; /* for how long the others play on once there is a winner */
    bool closed;
    bool auto_handicap;
    struct board start; /* every life's opening position, unless its size is 0 */
};

struct rules_fault {
    const char *key; /* the setting at fault; NULL if the rules are sound */
    const char *text;
};

#define RULES_DEFAULT                                                          \
    {                                                                          \
        .size = 4, .target = 2048, .min_players = 2, .ahead = 32, .best_of = 1 \
    }

extern const struct rules rules_default;

struct rules_fault rules_check(const struct rules *rules);
/* Whether the target could be doubled. */
bool rules_have_higher_target(const struct rules *rules);
/* The target of `rules` if its board can make that, and else one that makes a good race on it. */
uint32_t rules_fitting_target(const struct rules *rules);

/* A limit on lives closes the race too: else leaving and joining again would be a free life. */
static inline bool rules_admit_latecomers(const struct rules *rules)
{
    return !rules->closed && !rules->lives;
}

/* Nobody makes the largest target against the clock, so such a race is told of as one for score. */
static inline bool rules_are_for_score(const struct rules *rules)
{
    return rules->time_limit_s && rules->target == TILE_MAX;
}

static inline uint64_t rules_time_limit_ms(const struct rules *rules)
{
    return rules->time_limit_s ? rules->time_limit_s * UINT64_C(1000) : NEVER;
}

#endif
