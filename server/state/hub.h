/* The server's logic as a whole: rooms, sessions and what they share. It does no I/O and reads no
 * clock. A driver (the libuv edges, or a test) sets `alarms.now_ms`, calls in through session.h and
 * alarm.h, and carries out what the logic asks of `struct world`. */
#ifndef SERVER_STATE_HUB_H
#define SERVER_STATE_HUB_H

#include "core/util/list.h"
#include "proto/record/writer.h"
#include "server/base/alarm.h"
#include "server/base/log.h"
#include "server/session/guard.h"
#include "server/session/output.h"

struct config {
    struct rules rules; /* of a new room */
    const char *title;
    const char *password; /* NULL for none, like the two below */
    const char *host_key;
    const char *seed;
    uint32_t countdown_ms;
    uint32_t grace_ms;
    uint32_t max_seats;
    uint32_t max_rate;
    uint32_t max_files; /* connections and open records together */
    bool trace;
};

/* A record that is being written. */
struct journal {
    struct record_writer record;
    char name[256];
    char date[DATE_SIZE];
};

/* None of these may call back into the logic, except that `write` and `shut` may call
 * output_queued and session_abort. */
struct world {
    /* Copies the bytes. With none, it only finds out whether the peer is still there. */
    void (*write)(struct session *session, const char *bytes, size_t len);
    void (*read)(struct session *session, bool on);
    /* Half-closes once all is written. When the peer has closed too, call session_abort. */
    void (*shut)(struct session *session);
    /* Closes at once, and calls session_fini on a later turn. */
    void (*close)(struct session *session);
    void (*random)(void *bytes, size_t len);
    void (*log)(struct hub *hub, const char *line);
    /* The rest may be NULL. `journal_open` returns NULL if it cannot. */
    struct journal *(*journal_open)(struct hub *hub, const char *room, uint32_t race);
    void (*journal_close)(struct journal *journal, bool finished);
    /* Adds the page's address and its QR code; false if it cannot. */
    bool (*invite)(struct session *session, const char *room, struct payload *out);
    struct draws *draws;
};

/* What a seat counts as, in its room and in the whole server. */
enum tally {
    TALLY_PLAYERS, /* connected ones, like the next two */
    TALLY_READY,
    TALLY_WATCHERS,
    TALLY_IN_PLAY,
    TALLY_PEOPLE, /* not bots, and either here or in play */
    TALLIES,
};

struct hub {
    struct config config;
    const struct world *world;
    struct alarms alarms;
    uint64_t started_ms;
    bool stopping;

    struct tree rooms, rooms_by_size;
    struct list gone;     /* seats that are away or have left, longest first */
    struct list unseated; /* open sessions without a seat, oldest first */
    struct list closing;
    struct session *serving; /* whose commands are being run */

    uint64_t serial; /* numbers sessions and rooms */
    uint64_t moves;
    uint32_t connections, closing_connections, journals, seats;
    uint32_t closing_journals; /* the driver counts these, which still hold their files */
    uint32_t tally[TALLIES];
    uint32_t feed_load; /* see standings.c */

    struct guard guard;
    struct logbook logbook;
    struct output output;
};

extern const struct config config_default;

static inline uint64_t hub_now(const struct hub *hub)
{
    return hub->alarms.now_ms;
}

void hub_init(struct hub *hub, const struct config *config, const struct world *world,
              uint64_t now_ms);
/* Ends every race as stopped, so that none is picked up again. */
void hub_stop_races(struct hub *hub);
/* Frees the rooms, leaving their races resumable, and says goodbye to everyone. Once the sessions
 * have closed, the hub holds no memory and no alarm. */
void hub_shutdown(struct hub *hub);

#endif
