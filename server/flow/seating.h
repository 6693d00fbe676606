/* A seat's life: it is opened, sessions come to it and go, and it is left or runs out. */
#ifndef SERVER_FLOW_SEATING_H
#define SERVER_FLOW_SEATING_H

#include "server/state/seat.h"

/* An away watcher. NULL if memory ran out. */
struct seat *seating_open(struct room *room, uint32_t id, struct key token_hash);
/* Makes room for a newcomer by dropping the seat that left longest ago, or else the one that has
 * been away for longest; false if there is neither. */
bool seating_reclaim(struct hub *hub);

void seating_attach(struct seat *seat, struct session *session);
/* Makes the seat away. Its session, if it has one, stays open. */
void seating_detach(struct seat *seat);

/* Gives the seat up for good. Its row stays if it has a board in the race that is on; else it is
 * dropped. */
void seating_leave(struct seat *seat);
/* Frees the seat, row and all. */
void seating_drop(struct seat *seat);
/* Moves the session of `taker` to a seat that is away, and drops `taker`. */
void seating_give(struct seat *seat, struct seat *taker);
/* After a change of phase: brings every seat up to date, and drops those that have run out. */
void seating_update_all(struct room *room);

#endif
