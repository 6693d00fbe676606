/* The files that some paths stand for: those that are named, and all that are in the folders. */
#ifndef CLIENT_TOOLS_RESULTS_FILE_LIST_H
#define CLIENT_TOOLS_RESULTS_FILE_LIST_H

#include "core/util/buffer.h"

struct file_list {
    char **paths; /* by file name, which for a record begins with its date */
    size_t count;
    bool incomplete; /* a path could not be read */
};

/* `paths` ends with NULL. Leaves hidden files out, and complains of whatever else it must. */
struct file_list file_list_gather(char *const *paths);
void file_list_fini(struct file_list *list);

#endif
