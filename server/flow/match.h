/* A match: a number of races whose points add up to a champion. */
#ifndef SERVER_FLOW_MATCH_H
#define SERVER_FLOW_MATCH_H

#include "server/state/room.h"

/* At GO: clears the points of a match that is over, or that the room no longer plays. */
void match_begin_race(struct room *room);
/* After the tally has counted a race: says in `result` what that did to the match. */
void match_judge(struct room *room, struct result *result);

#endif
