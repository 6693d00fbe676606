#include "client/system/token_file.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { CLIENTS_MAX = 32 }; /* of one user, under one name, in one room */

static bool hold(struct token_file *file, struct key key, int slot, int flags)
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
    *file = (struct token_file){ .path = path, .fd = fd };
    if (read(fd, file->token, sizeof file->token - 1) > 0)
        text_copy(file->token, sizeof file->token, file->token);
    return true;
}

/* RESUME cannot give a host key, so a client with one is after another seat. */
void token_file_take(struct token_file *file, const struct address *server,
                     const struct client_config *config)
{
    char seat[512];

    text_format(seat, sizeof seat, "%s %u %s %d%d %s",
                address_is_loopback(server) ? "" : server->host, server->port, config->room,
                config->bot, config->host_key != NULL, config->name ? config->name : "");
    struct key key = key_of(seat, strlen(seat));

    /* A file that was left behind comes first, wherever it is among the slots. */
    for (int slot = 0; slot < CLIENTS_MAX; slot++)
        if (hold(file, key, slot, 0))
            return;
    for (int slot = 0; slot < CLIENTS_MAX; slot++)
        if (hold(file, key, slot, O_CREAT))
            return;
}

void token_file_keep(struct token_file *file, const char *token)
{
    if (!*file->path.text || strcmp(file->token, token) == 0)
        return;
    text_copy(file->token, sizeof file->token, token);
    if (ftruncate(file->fd, 0) != 0 || pwrite(file->fd, token, strlen(token), 0) < 0)
        token_file_discard(file);
}

void token_file_discard(struct token_file *file)
{
    if (!*file->path.text)
        return;
    unlink(file->path.text);
    close(file->fd);
    file->path.text[0] = '\0';
}
