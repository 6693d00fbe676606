/* Reading a record from a file. */
#ifndef CLIENT_SYSTEM_RECORD_FILE_H
#define CLIENT_SYSTEM_RECORD_FILE_H

#include "proto/record/reader.h"

/* Feeds the file to `reader`, and adds it to `copy` unless that is NULL. Exits, naming the first
 * line that does not hold, unless the record is whole or `unfinished` ones will do. */
void record_file_read(const char *path, struct record_reader *reader, struct buffer *copy,
                      bool unfinished);

#endif
