#include "server/disk/server_dir.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "proto/message.h"

enum { LABEL_VERSION = 1 };

/* One line that says whose folder it is. Its age is the time since that server stopped. */
#define LABEL "server"

struct label {
    int number; /* of the folder */
    bool readable, ours;
    time_t touched; /* 0 if there is no label */
    struct identity identity;
    char id[ID_SIZE];
};

static struct path path_of(const char *records, int number)
{
    char name[32];

    return path_in(records, text_format(name, sizeof name, ".evenings/%d", number));
}

static void parse_label(struct label *label, struct span text, uint16_t port)
{
    struct payload line = { .len = text.len };
    struct message message;
    uint64_t number;

    memcpy(line.text, text.bytes, text.len);
    line.len = strcspn(line.text, "\r\n");
    line.text[line.len] = '\0';
    message_parse(&message, &line);
    label->readable = text_to_number(message_text(&message, "version"), LABEL_VERSION, &number) &&
                      text_to_bytes(message_text(&message, "secret"), label->identity.secret,
                                    sizeof label->identity.secret);
    text_copy(label->id, sizeof label->id, message_text(&message, "id"));
    label->ours =
        text_to_number(message_text(&message, "port"), UINT16_MAX, &number) && number == port;
}

static struct label read_label(const char *records, int number, uint16_t port)
{
    struct path folder = path_of(records, number);
    struct label label = { .number = number };
    struct buffer text = { 0 };
    struct stat status;

    if (stat(path_in(folder.text, LABEL).text, &status) == 0)
        label.touched = status.st_mtime;
    if (file_read(path_in(folder.text, LABEL).text, PAYLOAD_MAX, &text) == 0 && text.len)
        parse_label(&label, (struct span){ text.bytes, text.len }, port);
    buffer_fini(&text);
    return label;
}

static int write_label(const struct server_dir *server_dir)
{
    struct payload line;

    payload_start(&line, "SERVER");
    payload_number(&line, "version", LABEL_VERSION);
    payload_number(&line, "port", server_dir->port);
    payload_hex(&line, "secret", server_dir->identity.secret, sizeof server_dir->identity.secret);
    payload_text(&line, "id", server_dir->id);
    line.text[line.len] = '\n';
    return file_replace(path_in(server_dir->folder.text, LABEL).text,
                        (struct span){ line.text, line.len + 1 }, 0600);
}

static int best_first(const void *first, const void *second)
{
    const struct label *a = first, *b = second;

    if (a->ours != b->ours)
        return a->ours ? -1 : 1;
    if (a->touched != b->touched)
        return a->touched > b->touched ? -1 : 1;
    return a->number - b->number;
}

/* EWOULDBLOCK if a live server has it. */
static int lock(struct server_dir *server_dir)
{
    int error = folder_make(server_dir->folder.text);

    if (server_dir->lock >= 0)
        close(server_dir->lock);
    server_dir->lock = error ? -1 : open(server_dir->folder.text, O_RDONLY | O_DIRECTORY);
    if (!error && (server_dir->lock < 0 || flock(server_dir->lock, LOCK_EX | LOCK_NB) != 0))
        error = errno;
    if (error && server_dir->lock >= 0) {
        close(server_dir->lock);
        server_dir->lock = -1;
    }
    return error;
}

int server_dir_take(struct server_dir *server_dir, const char *records, uint16_t port, bool fresh,
                    const struct identity *identity, struct log *log)
{
    uint8_t id[ID_SIZE / 2];
    struct label labels[SERVER_DIRS_MAX];
    const struct label *label = labels;
    int error = EWOULDBLOCK;

    *server_dir = (struct server_dir){ .lock = -1, .port = port, .identity = *identity };
    randombytes_buf(id, sizeof id);
    sodium_bin2hex(server_dir->id, sizeof server_dir->id, id, sizeof id);
    for (int i = 0; i < SERVER_DIRS_MAX; i++)
        labels[i] = read_label(records, i + 1, port);
    qsort(labels, SERVER_DIRS_MAX, sizeof *labels, best_first);
    for (int i = 0; i < SERVER_DIRS_MAX && error == EWOULDBLOCK; i++) {
        label = &labels[i];
        server_dir->folder = path_of(records, label->number);
        error = lock(server_dir);
    }
    if (error)
        return error;

    for (size_t i = 0; i < SERVER_DIRS_MAX; i++)
        if (&labels[i] != label)
            memcpy(server_dir->others[i], labels[i].id, ID_SIZE);
    server_dir->carries_on = !fresh && !folder_is_stale(label->touched);
    if (server_dir->carries_on && *label->id)
        memcpy(server_dir->id, label->id, sizeof server_dir->id);
    if (label->readable)
        server_dir->identity = label->identity;
    else if (label->touched)
        folder_set_aside(server_dir->folder.text, LABEL, log,
                         "it is damaged, or from a newer release");
    return write_label(server_dir);
}

bool server_dir_knows_other(const struct server_dir *server_dir, const char *id)
{
    for (size_t i = 0; *id && i < SERVER_DIRS_MAX; i++)
        if (strcmp(server_dir->others[i], id) == 0)
            return true;
    return false;
}

bool server_dir_is_gone(const struct server_dir *server_dir)
{
    struct stat held, there;

    return fstat(server_dir->lock, &held) != 0 || stat(server_dir->folder.text, &there) != 0 ||
           held.st_ino != there.st_ino || held.st_dev != there.st_dev;
}

int server_dir_touch(struct server_dir *server_dir)
{
    struct path label = path_in(server_dir->folder.text, LABEL);
    bool same = !server_dir_is_gone(server_dir);
    int error = same ? 0 : lock(server_dir);

    if (error || (same && utimensat(AT_FDCWD, label.text, NULL, 0) == 0))
        return error;
    return write_label(server_dir);
}
