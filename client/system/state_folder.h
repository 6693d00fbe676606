/* The XDG state folder, for what outlasts a run: records, the host's log and seats' tokens. */
#ifndef CLIENT_SYSTEM_STATE_FOLDER_H
#define CLIENT_SYSTEM_STATE_FOLDER_H

#include "core/util/buffer.h"

struct path {
    char text[4096];
};

/* Empty, and so the path of no file, if the folder is empty or the two do not fit. */
struct path path_in(const char *folder, const char *name);
/* Without its folders. */
const char *path_name(const char *path);
/* The file gets its name only when it is all on the disk. Returns NULL, or why it could not. */
const char *path_write_whole(const char *path, struct span bytes, int mode);
/* Makes each folder on the way to a file, as mkdir -p would. Returns whether the last is writable.
 */
bool path_make_folders(struct path path, int mode);
/* Where `name` would be in the state folder, for reading. */
struct path state_place(const char *name);
/* The same, with the folders made. Empty if there can be no such folder. */
struct path state_path(const char *name);

#endif
