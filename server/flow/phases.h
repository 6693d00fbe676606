/* A room's phases: lobby, countdown, racing, and lobby again. */
#ifndef SERVER_FLOW_PHASES_H
#define SERVER_FLOW_PHASES_H

#include "server/state/seat.h"

/* Starts, calls off or ends a race, if that is what the room's state and the time call for. */
void phases_advance(struct room *room);
/* When the phase ends, if nothing ends it sooner; or NEVER. */
uint64_t phases_deadline(const struct room *room);

/* From the lobby, begins the countdown. */
void phases_start(struct room *room);
/* Calls the countdown off, or ends the race. `stopper` is NULL unless somebody asked for it. */
void phases_stop(struct room *room, const struct seat *stopper);
/* Carries on with a race that has been put in `room->race`. */
void phases_resume(struct room *room, uint64_t clock_ms);

/* Tells everyone ROOM, having brought all that follows from the settings up to date. */
void phases_tell_room(struct room *room);
/* After SET or CLEAR, nobody is ready. Returns false if telling everyone has been put off. */
bool phases_rules_changed(struct room *room);

#endif
