/* A room's life and its phases: lobby, countdown, racing, and lobby again.
 *
 * Whatever changes a seat asks for a review of its room, and so does each of the room's deadlines.
 * The review starts, calls off or ends a race, and closes a room that has no seat. Nothing else
 * frees a room, so a command can rely on its room until it returns. */
#ifndef SERVER_FLOW_PHASES_H
#define SERVER_FLOW_PHASES_H

#include "server/state/room.h"

/* NULL if memory ran out. */
struct room *phases_open_room(struct hub *hub, const char *name);
/* Frees the room and its seats. A race that is on stays unfinished in its record. */
void phases_close_room(struct room *room);

/* Runs the review now if one is due, rather than on the loop's next turn. It may free the room. */
void phases_catch_up(struct room *room);

/* From the lobby, begins the countdown. */
void phases_start(struct room *room);
/* Calls the countdown off, or ends the race. */
void phases_stop(struct room *room);
/* Carries on with a race that has been put in `room->race`. */
void phases_resume(struct room *room, uint64_t clock_ms);
void phases_clear_ready(struct room *room);

#endif
