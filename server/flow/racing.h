/* The one way by which an event reaches a race that is on. */
#ifndef SERVER_FLOW_RACING_H
#define SERVER_FLOW_RACING_H

#include "server/state/seat.h"

/* A player who arrives in a race without a board gets one, unless they wait for the next. */
void racing_enter_late(struct seat *seat);
/* Applies and records an event that the race allows. Only a move has a `direction`. */
struct turn racing_step(struct seat *seat, enum event_kind kind, enum direction direction);

#endif
