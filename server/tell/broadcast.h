/* What a room tells all its readers, and what a newcomer must hear to catch up with them. A
 * broadcast gives each reader all its news in one write. */
#ifndef SERVER_TELL_BROADCAST_H
#define SERVER_TELL_BROADCAST_H

#include "server/state/seat.h"

/* WELCOME, and all that follows it. `tag` may be NULL, and so may the name that was `wanted`. */
void broadcast_welcome(struct session *session, const char *tag, const char *wanted);

void broadcast_room(struct room *room);
/* That the countdown has been called off, by `stopper` or, if that is NULL, by itself. */
void broadcast_countdown_stopped(struct room *room, const struct seat *stopper);
/* That the countdown or the race has begun. */
void broadcast_phase(struct room *room);
/* The room is back in its lobby, and still holds the race. */
void broadcast_result(struct room *room, const struct result *result);

#endif
