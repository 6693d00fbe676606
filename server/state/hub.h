/* The server's logic as a whole: its rooms, its sessions and what they share. A driver sets
 * `alarms.now_ms`, calls in through commands/input.h and base/alarm.h, and carries out what the
 * logic asks of its `struct io`. */
#ifndef SERVER_STATE_HUB_H
#define SERVER_STATE_HUB_H

#include "server/session/budget.h"
#include "server/session/guard.h"

/* What a seat counts as, in its room and in the whole server. */
enum headcount {
    COUNT_PLAYERS, /* connected ones, like the next two */
    COUNT_READY,
    COUNT_WATCHERS,
    COUNT_IN_PLAY,
    COUNT_PEOPLE, /* not bots, and either here or away for less than the grace time */
    HEADCOUNTS,
};

/* See tell/snapshot.h. */
struct snapshot {
    uint64_t room;    /* its serial */
    uint64_t version; /* of the standings that it shows */
    uint64_t taken_ms;
    uint32_t depth;
    uint32_t leader; /* the id of who is about to win, or 0 */
    bool boards;
    struct buffer rows;
};

enum { SNAPSHOTS = 128, REMOVED_TOKENS = 256 };

struct hub {
    struct config config;
    const struct io *io;
    const struct command *commands; /* see state/rights.h; set once someone asks MAY */
    struct alarms alarms;
    uint64_t started_ms;

    struct tree rooms, rooms_by_size; /* those that have a seat */
    struct list left, away; /* seats that a newcomer may have, each with the longest gone first */

    /* What is remembered, each with the longest gone first. */
    struct tree empty_rooms, empty_rooms_by_age;
    struct list absent_people;
    size_t empty_rooms_bytes, absent_count;

    /* The hashes of the tokens of the seats that hosts removed last, as a ring. A client that was
     * away then would otherwise take its seat for expired, and join again by itself. */
    struct key removed_tokens[REMOVED_TOKENS];
    size_t removals;

    uint64_t last_serial; /* numbers the rooms as they are made, and as they are put away */

    uint64_t moves;
    uint32_t seats;
    uint32_t count[HEADCOUNTS];
    uint32_t journals;
    uint32_t closing_journals; /* the driver counts these, which still hold their files */

    uint32_t feed_load, busy_rooms; /* see tell/pace.h */
    struct snapshot snapshots[SNAPSHOTS];

    struct guard guard;
    struct budget budget;
    struct log log;
    struct sessions sessions;
};

static inline uint64_t hub_now(const struct hub *hub)
{
    return hub->alarms.now_ms;
}

/* The records that hold a file. */
static inline uint32_t hub_open_records(const struct hub *hub)
{
    return hub->journals + hub->closing_journals;
}

static inline struct hub *hub_of(const struct session *session)
{
    return OWNER(session->all, struct hub, sessions);
}

/* Copies `config` and borrows `io`. flow/shutdown.h is the way to end it. */
void hub_init(struct hub *hub, const struct config *config, const struct io *io, uint64_t now_ms);

#endif
