/* Writing a room's race down as it happens. On a server that keeps no records these do nothing.
 * A race that cannot be recorded goes on all the same, and its result says why it has no record. */
#ifndef SERVER_FLOW_JOURNAL_H
#define SERVER_FLOW_JOURNAL_H

#include "proto/record/amendment.h"
#include "server/state/seat.h"

/* Whether one more record may be open, which leaves descriptors enough for newcomers. */
bool journal_may_open(const struct hub *hub);
/* For the race that is on or next, without a date. The evening gets its id if it has none. */
struct record_header journal_header(struct room *room);
/* At GO: opens the race's journal, and writes its header. */
void journal_begin(struct room *room);
/* Goes on with one that an earlier server began. */
void journal_adopt(struct room *room, struct journal *journal, bool moved);

void journal_seat(struct seat *seat);
/* Its token or its name has changed. */
void journal_change(const struct seat *seat);
/* Writes down who holds the host's role, if that is news. */
void journal_host(struct room *room);
/* After the race has taken the event. */
void journal_event(struct room *room, const struct event *event);
void journal_drop(const struct seat *seat);
/* The race has been paused, or goes on. */
void journal_hold(struct room *room);
/* After race_end. */
void journal_result(struct room *room, enum end_reason reason);
/* Then: puts the record's name in `result`, or why there is none. */
void journal_announce(struct room *room, struct result *result);

/* Writes this line as a file of its own. */
void journal_amendment(struct room *room, struct payload *line);

/* A record that is not `finished` stays for the next server to pick up. */
void journal_close(struct room *room, bool finished);

#endif
