/* A room's data and its indexes. Nothing here starts or ends a race: a change only marks the room,
 * and flow/phases.c then does what the new state calls for. */
#ifndef SERVER_STATE_ROOM_H
#define SERVER_STATE_ROOM_H

#include "proto/words.h"
#include "server/state/hub.h"

/* The top rows of the standings, encoded once for all readers. */
struct snapshot {
    struct buffer rows;
    uint64_t version; /* of the standings that it shows; 0 if it must not be sent */
    uint64_t taken_ms;
    uint32_t depth;
};

struct standings {
    uint64_t version;     /* goes up with every change */
    struct list sleepers; /* feeds that are up to date, and due as soon as anything changes */
    struct alarm rouse;
    struct snapshot snapshots[2]; /* without cells and with */
};

struct room {
    struct hub *hub;
    enum phase phase;
    uint32_t race_number; /* of the race that is on or next */
    uint64_t go_ms;       /* when the race clock shows 0 */
    uint64_t moved_ms;
    struct alarm review;     /* its next deadline; or now, once something has changed */
    struct journal *journal; /* NULL unless a race is being recorded */
    struct standings standings;
    struct race race; /* the one that is on, or the last */
    uint32_t count[HEADCOUNTS];

    struct rules rules;
    struct seed seed;
    struct commit commit;
    bool fixed_seed;
    bool restored; /* its rules are a record's, and last only as long as that race */

    struct tree seats, names, tokens; /* by id, by name_key, by the token's hash */
    struct tree hosts;                /* the seats that could be host, oldest first */
    struct list readers;              /* its sessions */
    uint32_t last_id;
    uint32_t last_suffix; /* of the numbers added to names that were taken */

    uint64_t broadcasts;
    uint64_t described_ms; /* when everyone last heard ROOM */
    bool outdated;         /* what they heard then is no longer true */

    struct node by_name, by_size;
    uint64_t serial;
    char name[ROOM_NAME_MAX + 1];
};

/* NULL if there is none. */
struct room *room_find(const struct hub *hub, const char *name);
/* NULL if memory ran out. flow/phases.h gives its alarms their meaning, and is the way to open one.
 */
struct room *room_new(struct hub *hub, const char *name);
/* It must have no seat left. */
void room_free(struct room *room);

/* The race clock; 0 unless a race is on. */
uint64_t room_clock_ms(const struct room *room);
/* Chooses the seed of the next race. */
void room_promise_seed(struct room *room);

/* A figure in the standings changed: a snapshot that is a moment old will still do. */
void room_touch(struct room *room);
/* Who is there, or the phase, changed: no older snapshot may be sent. */
void room_reshape(struct room *room);
/* Has the room reviewed: before its next command, or else on the next turn of the loop. */
void room_ask_review(struct room *room);
/* A seat came or went. */
void room_resized(struct room *room);

#endif
