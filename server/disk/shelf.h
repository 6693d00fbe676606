/* The hidden sub-folder of the records in which one server keeps its evening and its identity.
 * Servers that share the records each lock a shelf of their own. All of this blocks. */
#ifndef SERVER_DISK_SHELF_H
#define SERVER_DISK_SHELF_H

#include "proto/proof.h"
#include "server/disk/folder.h"

enum { SHELVES_MAX = 64 };

struct shelf {
    struct path folder;
    int lock; /* the folder itself, or negative */
    uint16_t port;
    struct identity identity;
    bool carries_on;  /* from the server that had it before, which stopped a moment ago */
    char id[ID_SIZE]; /* in its records; a server that carries on keeps it */
    char others[SHELVES_MAX][ID_SIZE]; /* those of the other servers, as they were at the start */
};

/* Takes the shelf that a server on this port left, or else the one that was left last, or else a
 * new one. `identity` is kept there, unless one is there already. Returns 0 or an errno. */
int shelf_take(struct shelf *shelf, const char *records, uint16_t port, bool fresh,
               const struct identity *identity, struct log *log);
/* Whether a record with this id is for another server to pick up. */
bool shelf_knows_other(const struct shelf *shelf, const char *id);
/* Whether someone has deleted it. */
bool shelf_is_gone(const struct shelf *shelf);
/* Notes that the server is alive, and makes the shelf again if it has gone. 0 or an errno. */
int shelf_touch(struct shelf *shelf);

#endif
