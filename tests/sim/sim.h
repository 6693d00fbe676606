/* The real server logic in a made-up world: a virtual clock, connections that are buffers, records
 * in memory and seeded chance. There is one at a time. */
#ifndef TESTS_SIM_H
#define TESTS_SIM_H

#include "server/commands/input.h"
#include "tests/unit/support/check.h"

/* The far end of a connection. It lasts until sim_stop, whatever becomes of its session. */
struct peer {
    struct session *session; /* NULL once the server has let go of it */
    struct buffer unread;    /* by the server */
    struct buffer received;
    size_t taken;        /* of `received`, by the test */
    struct buffer stuck; /* output that waits while it is stalled */
    bool typed, stalled, ended, read_from, shut, closed;
    unsigned writes;
    void *witness;
    struct peer *next;
};

struct sim_record {
    struct journal journal;
    struct buffer text;
    bool open, finished;
    struct sim_record *next;
};

/* What the store holds for one room. */
struct sim_evening {
    char room[ROOM_NAME_MAX + 1];
    struct buffer text;
    struct sim_evening *next;
};

extern struct sim {
    struct hub hub;
    struct io io;
    struct dice dice;
    struct peer *peers;
    struct sim_record *records; /* newest first */
    struct sim_evening *evenings;
    struct list parts;      /* of records, that wait to be read */
    bool disk_stalled;      /* so they go on waiting */
    const char *disk_fault; /* what the disk says of every record, or NULL */
    struct buffer log;
    size_t read_bytes; /* the most that the server reads at a time */
    bool dead;         /* while it is being killed, nothing gets out */
    uint64_t bytes_written;
    /* These may be NULL. */
    void (*on_write)(struct peer *peer, struct span bytes);
    void (*on_random)(struct span bytes);
} sim;

void sim_start(const struct config *config, uint64_t seed);
/* Shuts the server down, and frees everything. */
void sim_stop(void);
/* Ends the server, by kill -9 or in good order, and starts another on the same records and
 * evenings. */
void sim_restart(bool killed, uint64_t downtime_ms);

/* Runs the server until it has nothing more to do at this moment. */
void sim_settle(void);
void sim_advance_ms(uint64_t ms);

/* None of these runs the server. */
struct peer *sim_connect(const char *address);
void peer_write(struct peer *peer, struct span bytes);
/* Sends a payload as a frame, or as a line if the peer is `typed`. */
void peer_send(struct peer *peer, const char *payload);
void peer_stall(struct peer *peer, bool stalled);
void peer_drop(struct peer *peer);

#endif
