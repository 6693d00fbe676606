#include "client/system/state_folder.h"

#include <stdlib.h>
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
    return path;
}

struct path state_make_path(const char *name)
{
    struct path path = state_path(name);

    return path_make_folders(path, 0700) == 0 ? path : (struct path){ "" };
}
