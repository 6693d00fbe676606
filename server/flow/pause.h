/* Pausing a race. The room's time stands still meanwhile, and no board is shown. */
#ifndef SERVER_FLOW_PAUSE_H
#define SERVER_FLOW_PAUSE_H

#include "server/state/room.h"

/* Pauses the race, or calls off the countdown to its going on. */
void pause_begin(struct room *room);
/* Lets a paused race go on, after the countdown. */
void pause_count_down(struct room *room);
/* When a pause next needs pause_advance, which ends it or begins its countdown. */
uint64_t pause_deadline(const struct room *room);
void pause_advance(struct room *room);

#endif
