/* The XDG state folder, for what outlasts a run: records, the host's log and seats' tokens. */
#ifndef CLIENT_SYSTEM_STATE_FOLDER_H
#define CLIENT_SYSTEM_STATE_FOLDER_H

#include <stdbool.h>

struct path {
    char text[4096];
};

/* Makes each folder on the way to a file, as mkdir -p would. Returns whether the last is writable.
 */
bool path_make_folders(struct path path, int mode);
/* `name` in the state folder, which this makes. Empty if there can be no such folder. */
struct path state_path(const char *name);

#endif
