/* A room's evening as text, for the next server. docs/records.md specifies it. It is written apart
 * from the wire, as a record is, and readers skip the keys and lines that they do not know. */
#ifndef SERVER_STATE_EVENING_FILE_H
#define SERVER_STATE_EVENING_FILE_H

#include "server/state/room.h"

enum { EVENING_VERSION = 1 };

/* Appends to `text`; false if memory ran out. */
bool evening_file_write(const struct room *room, struct buffer *text);

/* Returns NULL and the room's name if `text` is whole; else what is wrong with it. */
const char *evening_file_check(struct span text, char room_name[ROOM_NAME_MAX + 1]);
/* Reads a text that has been checked into a new room; false if memory ran out. */
bool evening_file_read(struct span text, struct room *room);

#endif
