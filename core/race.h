/* A race is its events. The server, `verify`, `replay` and recovery all feed them to race_step,
 * so they cannot disagree. The caller owns the racers; the race only links them. */
#ifndef CORE_RACE_H
#define CORE_RACE_H

#include "core/racer.h"

enum event_kind { EVENT_ENTER, EVENT_MOVE, EVENT_RETRY, EVENT_RESIGN, EVENT_LEAVE };

struct event {
    enum event_kind kind;
    struct racer *racer;
    enum direction direction; /* of a move */
    uint64_t ms;              /* the race clock */
};

/* Gives `racer` a row, or takes it away. */
void race_add(struct race *race, struct racer *racer);
void race_remove(struct race *race, struct racer *racer);

/* Starts afresh: everyone is waiting, and only their handicaps are kept. */
void race_begin(struct race *race, const struct rules *rules, const struct seed *seed);
/* Why the rules forbid `event` now, in words for its racer; NULL if they allow it. */
const char *race_forbids(const struct race *race, const struct event *event);
/* Applies an event that is allowed. The first move that makes the target sets `winner`. */
struct turn race_step(struct race *race, const struct event *event);
/* The race clock at which time is up, for the time limit or for those who follow a winner; or
 * NEVER. */
uint64_t race_deadline_ms(const struct race *race);
/* Settles the winner, who may be nobody. A race that is cancelled ends without this. */
void race_end(struct race *race);
/* Whether any of its rows has made a move. */
bool race_has_move(struct race *race);

bool race_life_left(const struct race *race, const struct racer *racer);
/* Whether its board could make the target within some thirty moves. */
bool race_is_close(const struct race *race, const struct racer *racer);
/* The life that won: the present one if it made the target, else the best. */
struct figures racer_winning_life(const struct racer *racer);
/* The last board of that life. */
const struct board *racer_winning_board(const struct racer *racer);
/* When it won a race that ended at `end_ms`. */
uint64_t racer_winning_ms(const struct racer *racer, uint64_t end_ms);
/* Takes its name away. */
void racer_remove_name(struct racer *racer);

#endif
