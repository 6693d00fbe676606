/* Writing a room's race down as it happens. On a server that keeps no records these do nothing. */
#ifndef SERVER_FLOW_JOURNAL_H
#define SERVER_FLOW_JOURNAL_H

#include "server/state/seat.h"

/* At GO: opens the race's journal, and writes its header. */
void journal_begin(struct room *room);
/* Goes on with one that an earlier server began. */
void journal_adopt(struct room *room, struct journal *journal);

void journal_seat(const struct seat *seat);
/* Its token, its claim to be host or its name has changed. */
void journal_change(const struct seat *seat);
/* After the race has taken the event. */
void journal_event(struct room *room, const struct event *event);
void journal_drop(const struct seat *seat);
/* The race has been paused, or goes on. */
void journal_hold(struct room *room);
/* After race_end. */
void journal_result(struct room *room, enum end_reason reason);

/* A record that is not `finished` stays for the next server to pick up. */
void journal_close(struct room *room, bool finished);

#endif
