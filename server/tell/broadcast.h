/* What a room tells all its readers, and what a newcomer must hear to catch up with them. A
 * broadcast gives each reader all its news in one write. */
#ifndef SERVER_TELL_BROADCAST_H
#define SERVER_TELL_BROADCAST_H

#include "server/state/seat.h"

struct result {
    uint32_t race;
    enum end_reason reason;
    uint64_t ms;
    const char *record; /* the name of its file, or NULL */
};

/* All that follows WELCOME. */
void broadcast_catch_up(struct session *session);

void broadcast_room(struct room *room);
/* That the countdown or the race has begun. */
void broadcast_phase(struct room *room);
/* The room is back in its lobby, and still holds the race. */
void broadcast_result(struct room *room, const struct result *result);

#endif
