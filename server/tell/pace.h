/* When each reader's standings fall due. The server can afford only so many rows a second, and
 * shares them among the rooms in which something is changing. A feed that is up to date when it
 * falls due sleeps, and counts for nothing. */
#ifndef SERVER_TELL_PACE_H
#define SERVER_TELL_PACE_H

#include "server/state/seat.h"

/* The least time between two standings that the server can afford this room at present. */
uint32_t pace_interval_ms(const struct room *room);
/* Whether standings may go with something that is being written to this reader anyway. */
bool pace_allows(const struct session *session);

/* Counts the feed, and works out when it is next due. Call it again after changing the feed. */
void pace_wake(struct session *session);
void pace_wake_sleepers(struct room *room);
/* Until pace_wake_sleepers. */
void pace_sleep(struct session *session);
/* Until pace_wake. */
void pace_stop(struct session *session);

#endif
