/* Reading a record from a file. */
#ifndef CLIENT_TOOLS_RECORDS_RECORD_FILE_H
#define CLIENT_TOOLS_RECORDS_RECORD_FILE_H

#include "client/tools/records/recording.h"

/* Feeds the file to `reader`, and adds it to `copy` unless that is NULL. A file that cannot be read
 * is RECORD_UNREADABLE, and one without a whole header is never merely unfinished. */
enum record_status record_file_try(const char *path, struct record_reader *reader,
                                   struct buffer *copy);
/* The same, but it exits, naming the first line that does not hold, unless the record is whole or
 * `unfinished` ones will do. */
void record_file_read(const char *path, struct record_reader *reader, struct buffer *copy,
                      bool unfinished);
/* The racer of this name. Exits, listing the names, if the record at `path` has none such. */
const struct racer *record_file_racer(const char *path, struct recording *recording,
                                      const char *name);
/* The record of the last game that this user moved in, under `name`, or alone unless that was
 * `named` on purpose. Exits if there is none. In last_game.c. */
const char *record_file_last(const char *name, bool named);

#endif
