/* The small files and folders that playing alone keeps under solo/ in the state folder. */
#ifndef CLIENT_PRACTICE_FILES_H
#define CLIENT_PRACTICE_FILES_H

#include "client/system/state_folder.h"
#include "core/rules.h"
#include "core/util/buffer.h"

struct path path_in(const char *folder, const char *name);
const char *path_name(const char *path);

/* Calls `visit` with the path of each record in the folder, in the order of their names. */
void files_each_record(const char *folder, void (*visit)(const char *path, void *context),
                       void *context);
/* The file is written whole or not at all. Returns NULL, or why not. */
const char *files_write(const char *path, struct span bytes, int mode);

/* A file of one line that holds the rules of a solo game. */
const char *files_write_rules(const char *path, const struct rules *rules);
/* False if there is none, or none that this release understands. */
bool files_read_rules(const char *path, struct rules *rules);

#endif
