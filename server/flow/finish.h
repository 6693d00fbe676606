/* The end of a race: its record, the tally, the result, and the way back to the lobby. */
#ifndef SERVER_FLOW_FINISH_H
#define SERVER_FLOW_FINISH_H

#include "server/state/room.h"

void finish_race(struct room *room, enum end_reason reason);

#endif
