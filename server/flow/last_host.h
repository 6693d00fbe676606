/* Between races the seats end with the server, and everyone joins anew in any order. So the stored
 * evening has the name of the player who was host. For the grace time after a restart, whoever
 * joins under it has the role again, and until then the others only stand in. */
#ifndef SERVER_FLOW_LAST_HOST_H
#define SERVER_FLOW_LAST_HOST_H

#include "server/state/seat.h"

/* For a room whose evening has just been read. */
void last_host_await(struct room *room);
/* For a player who has just taken a name. */
void last_host_greet(struct seat *seat);
/* Ends a wait that is over, and notes who is host now. Returns whether that is someone else. */
bool last_host_review(struct room *room);
/* When the wait ends, or NEVER. */
uint64_t last_host_deadline(const struct room *room);

#endif
