/* Taking up what an earlier server left: first each room's evening, then what its records have and
 * the evening lacks, and last its unfinished race. */
#ifndef SERVER_FLOW_RESTORE_H
#define SERVER_FLOW_RESTORE_H

#include "proto/record/amendment.h"
#include "proto/record/reader.h"
#include "server/state/hub.h"

/* `text` is what the store was last given for a room. Returns NULL, or why it cannot be used. */
const char *restore_evening(struct hub *hub, struct span text);

/* The next three take this server's finished records and amendments, for each room in the order of
 * their races, and an amendment before the race that it names. They skip what the evening has. */
bool restore_lacks_race(const struct hub *hub, const struct record_header *header);
void restore_finished_race(struct hub *hub, struct record_reader *reader, const char *file);
void restore_amendment(struct hub *hub, const struct filed_amendment *filed);

/* False if the race in this file is decided or counted, its room is taken, or no descriptor is left
 * for its record. Such a record is to be completed, and is then a finished one. */
bool restore_can_go_on(const struct hub *hub, const struct record_reader *reader, const char *file);
/* Carries the race on in `journal`, with every seat away and its clock where it stopped. Returns
 * false, having written nothing, if it cannot go on or memory ran out. */
bool restore_race(struct hub *hub, const struct record_reader *reader, struct journal *journal);

#endif
