/* All that the logic asks of the outside. The logic does no I/O and reads no clock; its driver,
 * which is the libuv edges or a test, fills in this table.
 *
 * None of these functions may call back into the logic, except that `write` and `shut` may call
 * session_set_backlog and session_abort. */
#ifndef SERVER_BASE_IO_H
#define SERVER_BASE_IO_H

#include "core/util/list.h"
#include "proto/proof.h"
#include "proto/record/writer.h"

struct session;

/* A record that is still being written. */
struct journal {
    struct record_writer record;
    char name[256];
    char date[DATE_SIZE];

    /* The logic sets these. */
    char room[ROOM_NAME_MAX + 1];
    bool moved;     /* until someone has, the record may turn out not to be wanted */
    bool announced; /* END has named it */
    /* NULL, or a count of open files that includes this one. The driver lowers it once the file is
     * really closed, which can be well after the race. */
    uint32_t *counted_in;
};

enum journal_end {
    JOURNAL_UNFINISHED, /* it stays for the next server to pick up */
    JOURNAL_FINISHED,
    JOURNAL_UNWANTED, /* no file is left of it */
};

enum { PART_BYTES = 32 * 1024 };

/* A part of a finished record that someone has asked for. */
struct part {
    struct session *session; /* NULL once it has gone */
    char name[256];
    uint64_t from;

    /* The driver's. */
    struct list place;
    const char *fault; /* why it cannot be read, or NULL */
    uint64_t size;     /* of the whole record */
    struct span bytes; /* at most PART_BYTES */
};

/* Where journals are kept. */
struct journals {
    /* Of a record or an amendment, as `suffix` says. Returns NULL if memory ran out. */
    struct journal *(*open)(struct journals *journals, const char *room, uint32_t race,
                            const char *suffix);
    /* Why its file is not going to be there, as far as is known; else NULL. Should it fail after
     * all, the driver calls record_lost. */
    const char *(*fault)(struct journal *journal);
    void (*close)(struct journal *journal, enum journal_end end);
    /* Leads to record_send_part on a later turn, once all of the record is written. */
    void (*read)(struct journals *journals, struct part *part);

    char server[ID_SIZE]; /* by which a restarted server knows its own; may be empty */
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

/* Whoever knows the machine's addresses. */
struct locator {
    /* Adds the fields of ADDRESS to `out`. */
    void (*describe)(struct locator *locator, struct session *session, struct payload *out);
    /* Makes `address`, or the "next", the one that is told. Returns NULL, or why not. */
    const char *(*choose)(struct locator *locator, struct session *session, const char *address);
    /* Adds the fields of PROOF, for this nonce and the address that `session` came in at. */
    void (*prove)(struct locator *locator, struct session *session,
                  const struct challenge *challenge, struct payload *out);
};

/* What is known of a connection's link. */
struct link_quality {
    uint32_t round_trip_ms;
    bool in_flight; /* some output has not been acknowledged yet */
    bool stalled;   /* and it is not for want of trying */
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
    struct locator *locator;
    struct draws *draws;
    /* Makes a session that `answers_probes` say something, below the messages. */
    void (*probe)(struct session *session);
    struct link_quality (*measure)(struct session *session);
    size_t (*memory)(void); /* the bytes that the server takes up */
};

#endif
