/* A record's players, racing again: each makes the moves that it made then, at the same times. */
#ifndef CLIENT_TOOLS_SOLO_GHOSTS_H
#define CLIENT_TOOLS_SOLO_GHOSTS_H

#include "client/tools/records/recording.h"

enum { GHOSTS_MAX = 100 };

struct ghost {
    uint32_t id; /* in the record */
    struct racer racer;
};

/* Starts zeroed. */
struct ghosts {
    const struct recording *recording;
    struct ghost each[GHOSTS_MAX];
    size_t count;
    size_t left_out; /* players who moved, but were placed too low */
    size_t next;     /* line of the record */
};

/* The best placed of those who made a move, with names that differ from each other and from the
 * `player`'s. Borrows `recording`. */
void ghosts_choose(struct ghosts *ghosts, struct recording *recording, const char *player);
/* Takes the next thing that a ghost does, if that is due at `clock_ms`. The event's racer is the
 * ghost's. Otherwise returns false, and the event's time says when it is due; NEVER after the last.
 */
bool ghosts_next(struct ghosts *ghosts, uint64_t clock_ms, struct event *event);

#endif
