#include "client/system/token_file.h"

#include <fcntl.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "client/system/line_file.h"
#include "client/system/state_folder.h"

enum { CLIENTS_MAX = 32 }; /* of one user, under one name, in one room */
enum { NOTE_VERSION = 1 };

/* Opens and locks one of a seat's files, and reads its token. False if another client has it. */
static bool hold(struct token_file *file, struct key key, int slot, int flags)
{
    char name[64];

    snprintf(name, sizeof name, "seats/%016" PRIx64 "-%d", key.major, slot);
    struct path path = state_make_path(name);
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

static bool hold_any(struct token_file *file, struct key seat, int flags)
{
    for (int slot = 0; slot < CLIENTS_MAX; slot++)
        if (hold(file, seat, slot, flags))
            return true;
    return false;
}

/* RESUME cannot give a host key, so a client with one is after another seat. */
static struct key seat_on(const char *server, const struct client_config *config)
{
    char seat[512];

    text_format(seat, sizeof seat, "%s %s %d%d %s", server, config->room, config->bot,
                config->host_key != NULL, config->name ? config->name : "");
    return key_of(seat, strlen(seat));
}

static struct key seat_by_address(const struct address *server, const struct client_config *config)
{
    struct address_text name;

    return seat_on(text_format(name.text, sizeof name.text, "%s %u",
                               address_is_loopback(server) ? "" : server->host, server->port),
                   config);
}

static struct key seat_by_key(const struct server_key *key, const struct client_config *config)
{
    char name[2 * sizeof key->bytes + 1];

    return seat_on(sodium_bin2hex(name, sizeof name, key->bytes, sizeof key->bytes), config);
}

void token_file_take(struct token_file *file, const struct address *server,
                     const struct server_key *key, const struct client_config *config)
{
    struct key seat = key ? seat_by_key(key, config) : seat_by_address(server, config);
    struct token_file older;

    /* A file that was left behind comes first, wherever it is among the slots. */
    if (hold_any(file, seat, 0) || !hold_any(file, seat, O_CREAT))
        return;
    /* One from a client or a server that knew nothing of keys is filed under the address. */
    if (key && hold_any(&older, seat_by_address(server, config), 0)) {
        token_file_keep(file, older.token);
        token_file_discard(&older);
    }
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
    if (*file->path.text)
        unlink(file->path.text);
    token_file_leave(file);
}

void token_file_leave(struct token_file *file)
{
    if (*file->path.text)
        close(file->fd);
    *file = (struct token_file){ 0 };
}

bool token_file_was_left(const struct address *server, const struct client_config *config)
{
    struct token_file file = { 0 };
    bool left = hold_any(&file, seat_by_address(server, config), 0) && *file.token;

    token_file_leave(&file);
    return left;
}

static struct path note_on(const struct address *address)
{
    struct address_text text = address_format(address);
    char name[64];

    snprintf(name, sizeof name, "servers/%016" PRIx64, key_of(text.text, strlen(text.text)).major);
    return state_make_path(name);
}

/* If this fails, the seat is still found by the server's new address. */
void token_file_note_server(const struct address *address, const struct server_key *key)
{
    struct payload line;

    line_file_start(&line, "SERVER", NOTE_VERSION);
    payload_hex(&line, "key", key->bytes, sizeof key->bytes);
    line_file_save(note_on(address).text, &line);
}

bool token_file_recall_server(const struct address *address, const struct client_config *config,
                              struct server_key *key)
{
    struct token_file file = { 0 };
    struct message note;
    bool left = line_file_load(&note, note_on(address).text, "SERVER", NOTE_VERSION) &&
                text_to_bytes(message_text(&note, "key"), key->bytes, sizeof key->bytes) &&
                hold_any(&file, seat_by_key(key, config), 0);

    token_file_leave(&file);
    return left;
}
