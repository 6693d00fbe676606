/* All that the logic asks of the outside. The logic does no I/O and reads no clock; its driver,
 * which is the libuv edges or a test, fills in this table.
 *
 * None of these functions may call back into the logic, except that `write` and `shut` may call
 * session_set_backlog and session_abort. */
#ifndef SERVER_BASE_IO_H
#define SERVER_BASE_IO_H

#include "proto/record/writer.h"

struct session;

/* A record that is still being written. */
struct journal {
    struct record_writer record;
    char name[256];
    char date[DATE_SIZE];
};

/* Where journals are kept. */
struct journals {
    /* Returns NULL if it cannot. */
    struct journal *(*open)(struct journals *journals, const char *room, uint32_t race);
    void (*close)(struct journal *journal, bool finished);
};

/* Where each room's evening is kept for the next server. */
struct store {
    /* Copies `text`, which replaces what the room had. An empty one forgets the room. */
    void (*put)(struct store *store, const char *room, struct span text);
};

/* Whoever knows where the page is. */
struct inviter {
    /* Adds the page's address and its QR code to `out`; false if it cannot. */
    bool (*describe)(struct inviter *inviter, struct session *session, const char *room,
                     struct payload *out);
};

struct io {
    /* Copies the bytes. With none, it only finds out whether the peer is still there. */
    void (*write)(struct session *session, const char *bytes, size_t len);
    void (*read)(struct session *session, bool on);
    /* Half-closes once all is written. When the peer has closed too, call session_abort. */
    void (*shut)(struct session *session);
    /* Closes at once, and calls goodbye_finish on a later turn. */
    void (*close)(struct session *session);
    void (*random)(void *bytes, size_t len);
    void (*log)(const char *line);

    /* These may be NULL. */
    struct journals *journals;
    struct store *store;
    struct inviter *inviter;
    struct draws *draws;
};

#endif
