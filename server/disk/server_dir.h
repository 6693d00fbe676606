/* The hidden sub-folder of the records in which one server keeps its evening and its identity.
 * Servers that share the records each lock a folder of their own. All of this blocks. */
#ifndef SERVER_DISK_SERVER_DIR_H
#define SERVER_DISK_SERVER_DIR_H

#include "proto/proof.h"
#include "server/disk/folder.h"

enum { SERVER_DIRS_MAX = 64 };

struct server_dir {
    struct path folder;
    int lock; /* the folder itself, or negative */
    uint16_t port;
    struct identity identity;
    bool carries_on;  /* from the server that had it before, which stopped a moment ago */
    char id[ID_SIZE]; /* in its records; a server that carries on keeps it */
    /* Those of the other servers, as they were at the start. */
    char others[SERVER_DIRS_MAX][ID_SIZE];
};

/* Takes the folder that a server on this port left, or else the one that was left last, or else a
 * new one. `identity` is kept there, unless one is there already. Returns 0 or an errno. */
int server_dir_take(struct server_dir *server_dir, const char *records, uint16_t port, bool fresh,
                    const struct identity *identity, struct log *log);
/* Whether a record with this id is for another server to pick up. */
bool server_dir_knows_other(const struct server_dir *server_dir, const char *id);
/* Whether someone has deleted it. */
bool server_dir_is_gone(const struct server_dir *server_dir);
/* Notes that the server is alive, and makes the folder again if it has gone. 0 or an errno. */
int server_dir_touch(struct server_dir *server_dir);

#endif
