/* The XDG state folder, for what outlasts a run: records, the host's log and seats' tokens. */
#ifndef CLIENT_SYSTEM_STATE_FOLDER_H
#define CLIENT_SYSTEM_STATE_FOLDER_H

#include "proto/files/file.h"

/* Where `name` would be in the state folder. */
struct path state_path(const char *name);
/* The same, with the folders made. Empty if there can be no such folder. */
struct path state_make_path(const char *name);

#endif
