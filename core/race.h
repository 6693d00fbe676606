/* A race is its events. The server, `verify`, `replay` and recovery all feed them to race_step,
 * so they cannot disagree. The caller owns the racers; the race only links them. */
#ifndef CORE_RACE_H
#define CORE_RACE_H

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

enum event_kind { EVENT_ENTER, EVENT_MOVE, EVENT_RETRY, EVENT_RESIGN, EVENT_LEAVE };

struct event {
    enum event_kind kind;
    struct racer *racer;
    enum direction direction; /* of a move */
};

/* Gives `racer` a row, or takes it away. */
void race_add(struct race *race, struct racer *racer);
void race_remove(struct race *race, struct racer *racer);

/* Starts afresh: everyone is waiting, and only their wins are kept. */
void race_begin(struct race *race, const struct rules *rules, const struct seed *seed);
/* Why the rules forbid `event` now, in words for its racer; NULL if they allow it. */
const char *race_forbids(const struct race *race, const struct event *event);
/* Applies an event that is allowed. A move that makes the target sets `winner`. */
struct turn race_step(struct race *race, const struct event *event);
/* Settles the winner, who may be nobody, and counts the win. */
void race_end(struct race *race);

bool race_life_left(const struct race *race, const struct racer *racer);
/* The life that won: the present one if it made the target, else the best. */
struct figures racer_winning_life(const struct racer *racer);

#endif
