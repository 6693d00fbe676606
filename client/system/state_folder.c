#include "client/system/state_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

bool path_make_folders(struct path path, int mode)
{
    bool writable = false;

    for (char *slash = path.text; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.text, (mode_t)mode);
        writable = access(path.text, W_OK | X_OK) == 0;
        *slash = '/';
    }
    return writable;
}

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

    return path_make_folders(path, 0700) ? path : (struct path){ "" };
}
