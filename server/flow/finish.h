/* The end of a race: its record, the tally, the result, and the way back to the lobby. */
#ifndef SERVER_FLOW_FINISH_H
#define SERVER_FLOW_FINISH_H

#include "server/state/room.h"

/* Ends the race that is on. */
void finish_race(struct room *room, enum end_reason reason);
/* Counts `race` as the room's race of its present number, which ended as `ending` says, and keeps
 * that as the last result. `ending` is completed, and has no places. */
void finish_count(struct room *room, struct race *race, struct result *ending);

#endif
