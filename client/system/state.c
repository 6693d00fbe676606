#include "client/system/state.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

enum { CLIENTS_MAX = 32 }; /* of one user, under one name, in one room */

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

    bool writable = false;
    for (char *slash = strchr(path.text, '/'); slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.text, 0700);
        writable = access(path.text, W_OK | X_OK) == 0;
        *slash = '/';
    }
    return writable ? path : (struct path){ "" };
}

static bool hold(struct ticket *ticket, struct key key, int slot, int flags)
{
    char name[64];

    snprintf(name, sizeof name, "seats/%016" PRIx64 "-%d", key.major, slot);
    struct path path = state_path(name);
    int fd = open(path.text, O_RDWR | O_CLOEXEC | O_NOFOLLOW | flags, 0600);

    if (fd < 0)
        return false;
    if (flock(fd, LOCK_EX | LOCK_NB) != 0) {
        close(fd);
        return false;
    }
    *ticket = (struct ticket){ .path = path, .fd = fd };
    if (read(fd, ticket->token, sizeof ticket->token - 1) > 0)
        text_copy(ticket->token, sizeof ticket->token, ticket->token);
    return true;
}

/* RESUME cannot give a host key, so a wish with one is for another seat. */
void ticket_take(struct ticket *ticket, const struct address *server, const struct wish *wish)
{
    char seat[512];

    text_format(seat, sizeof seat, "%s %u %s %d%d %s",
                address_is_loopback(server) ? "" : server->host, server->port, wish->room,
                wish->bot, wish->host_key != NULL, wish->name ? wish->name : "");
    struct key key = key_of(seat, strlen(seat));

    for (int attempt = 0; attempt < 2 * CLIENTS_MAX; attempt++)
        if (hold(ticket, key, attempt % CLIENTS_MAX, attempt < CLIENTS_MAX ? 0 : O_CREAT))
            return;
}

void ticket_keep(struct ticket *ticket, const char *token)
{
    if (!*ticket->path.text || strcmp(ticket->token, token) == 0)
        return;
    text_copy(ticket->token, sizeof ticket->token, token);
    if (ftruncate(ticket->fd, 0) != 0 || pwrite(ticket->fd, token, strlen(token), 0) < 0)
        ticket_discard(ticket);
}

void ticket_discard(struct ticket *ticket)
{
    if (!*ticket->path.text)
        return;
    unlink(ticket->path.text);
    close(ticket->fd);
    ticket->path.text[0] = '\0';
}
