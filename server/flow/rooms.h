/* A room's life: it is opened, updated, remembered while it is empty, and forgotten.
 *
 * Whatever changes a seat asks for an update of its room, and so does each of the room's deadlines.
 * The update does what the room's state calls for. Nothing else frees a room that is in use, so a
 * command can rely on its room until it returns. */
#ifndef SERVER_FLOW_ROOMS_H
#define SERVER_FLOW_ROOMS_H

#include "server/state/room.h"

/* Finds the room, brings it back or makes it. NULL if memory ran out. */
struct room *rooms_open(struct hub *hub, const char *name);
/* Runs the update now if one is due, rather than on the loop's next turn. It may free the room. */
void rooms_catch_up(struct room *room);
/* Gives the store every evening again, as it has lost them. */
void rooms_store_all(struct hub *hub);
/* Frees the room and its seats for a server that is ending. Its evening stays in the store, and a
 * race that is on stays unfinished in its record. */
void rooms_close(struct room *room);

#endif
