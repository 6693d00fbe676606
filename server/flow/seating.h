/* A seat's life: it is opened, sessions come to it and go, and it is left or runs out. */
#ifndef SERVER_FLOW_SEATING_H
#define SERVER_FLOW_SEATING_H

#include "server/state/seat.h"

/* An away watcher. NULL if memory ran out. */
struct seat *seating_open(struct room *room, uint32_t id, struct key token_hash);
/* Makes room for a newcomer by dropping the seat that has been gone longest; false if none is. */
bool seating_reclaim(struct hub *hub);

void seating_attach(struct seat *seat, struct session *session);
/* Makes the seat away. Its session, if it has one, stays open. */
void seating_detach(struct seat *seat);

/* Gives the seat up for good. Its row stays if it has a board in the race that is on; else it is
 * dropped. */
void seating_leave(struct seat *seat);
/* Frees the seat, row and all. */
void seating_drop(struct seat *seat);
/* Time has passed or the phase has changed: drops the seat if it has run out. */
void seating_review(struct seat *seat);

#endif
