/* What a room tells one seat or all of them. A broadcast gives each reader all its news in one
 * write. */
#ifndef SERVER_TELL_BROADCAST_H
#define SERVER_TELL_BROADCAST_H

#include "server/state/room.h"

struct result {
    uint32_t race;
    enum end_reason reason;
    uint64_t ms;
    const char *record; /* the name of its file, or NULL */
};

void describe_room(struct payload *out, const struct room *room);
void describe_board(struct payload *out, const struct racer *racer);

/* All that follows WELCOME. */
void announce_arrival(struct session *session);

void announce_room(struct room *room);
/* That the countdown or the race has begun. */
void announce_phase(struct room *room);
/* The room is back in its lobby, and still holds the race. */
void announce_result(struct room *room, const struct result *result);

#endif
