#include "client/system/state_folder.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

struct path state_path(const char *name)
{
    const char *given = getenv("XDG_STATE_HOME");
    char home[sizeof(struct path) / 2];
    size_t size = sizeof home;
    struct path path = { "" };

    if (given && *given == '/' && strlen(given) < sizeof home)
        snprintf(path.text, sizeof path.text, "%s/race2048/%s", given, name);
    else if (uv_os_homedir(home, &size) == 0 && *home == '/')
        snprintf(path.text, sizeof path.text, "%s/.local/state/race2048/%s", home, name);

    /* Makes each folder on the way, as mkdir -p would. Only the last must be writable. */
    bool writable = false;
    for (char *slash = strchr(path.text, '/'); slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.text, 0700);
        writable = access(path.text, W_OK | X_OK) == 0;
        *slash = '/';
    }
    return writable ? path : (struct path){ "" };
}
