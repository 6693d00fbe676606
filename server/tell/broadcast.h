/* What a room tells all its readers, and what a newcomer must hear to catch up with them. A
 * broadcast gives each reader all its news in one write. */
#ifndef SERVER_TELL_BROADCAST_H
#define SERVER_TELL_BROADCAST_H

#include "server/state/seat.h"

/* WELCOME, and all that follows it. `tag` may be NULL, and so may the name that was `wanted`. */
void broadcast_welcome(struct session *session, const char *tag, const char *wanted);
/* The same, unasked. */
void broadcast_new_seat(struct session *session);

void broadcast_room(struct room *room);
/* That the countdown has been called off, by `stopper` or, if that is NULL, by itself. */
void broadcast_countdown_stopped(struct room *room, const struct seat *stopper);
/* That the countdown or the race has begun, or that the race goes on after a pause. */
void broadcast_phase(struct room *room);
/* To one player, whose handicap is over. */
void broadcast_late_start(struct session *session);
/* That somebody has made the target, while the others play on. */
void broadcast_winner(struct room *room);
/* That a change in the lobby has decided the match. */
void broadcast_champion(struct room *room);
/* Only to those who have asked for them. */
void broadcast_amendment(struct room *room, const struct payload *message);
/* The room is back in its lobby, and still holds the race. */
void broadcast_result(struct room *room, const struct result *result);

#endif
