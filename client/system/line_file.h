/* A small stored file: one message on one line, whose first field is its version. */
#ifndef CLIENT_SYSTEM_LINE_FILE_H
#define CLIENT_SYSTEM_LINE_FILE_H

#include "proto/message.h"

void line_file_start(struct payload *line, const char *verb, uint32_t version);
/* For this user alone to read. Returns 0 or an errno. */
int line_file_save(const char *path, struct payload *line);
/* False if there is no such file, or if it has another verb or version. */
bool line_file_load(struct message *message, const char *path, const char *verb, uint32_t version);

#endif
