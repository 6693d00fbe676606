/* Turning an unfinished record back into a room. */
#ifndef SERVER_FLOW_RESTORE_H
#define SERVER_FLOW_RESTORE_H

#include "proto/record/reader.h"
#include "server/state/hub.h"

/* Carries the race on in `journal`, with every seat away and its clock where it stopped. Returns
 * false, having written nothing, if the race is decided, its room is taken or memory ran out. */
bool restore_race(struct hub *hub, const struct record_reader *reader, struct journal *journal);

#endif
