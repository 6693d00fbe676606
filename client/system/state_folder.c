#include "client/system/state_folder.h"

#include <errno.h>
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

struct path state_place(const char *name)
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

struct path state_path(const char *name)
{
    struct path path = state_place(name);

    return path_make_folders(path, 0700) ? path : (struct path){ "" };
}

struct path path_in(const char *folder, const char *name)
{
    struct path path;

    if (!*folder ||
        snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

const char *path_write_whole(const char *path, struct span bytes, int mode)
{
    char draft[sizeof(struct path) + sizeof ".XXXXXX"];

    snprintf(draft, sizeof draft, "%s.XXXXXX", path);

    int fd = *path ? mkstemp(draft) : -1;
    if (fd < 0)
        return strerror(*path ? errno : ENOENT);
    errno = ENOSPC; /* what a write means when it stops short */

    bool written = write(fd, bytes.bytes, bytes.len) == (ssize_t)bytes.len &&
                   fchmod(fd, (mode_t)mode) == 0 && fsync(fd) == 0 && rename(draft, path) == 0;
    const char *fault = written ? NULL : strerror(errno);
    close(fd);
    if (!written)
        unlink(draft);
    return fault;
}
