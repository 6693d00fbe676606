/* A player's or a watcher's place in a room. It outlives its connection, so that it can be taken
 * up again.
 *
 * Change a seat only through these functions. Each ends in seat_changed, so the room's counts, its
 * host, its standings and its review cannot be forgotten. */
#ifndef SERVER_STATE_SEAT_H
#define SERVER_STATE_SEAT_H

#include "server/state/room.h"

enum { TOKEN_BYTES = 16 };

struct token {
    uint8_t bytes[TOKEN_BYTES];
};

struct seat {
    struct room *room;
    struct session *session; /* NULL while away, and after leaving */
    bool player;
    bool keyed; /* gave the host key */
    bool ready;
    uint8_t counted; /* a bit for each enum headcount that includes this seat */
    struct racer racer;

    struct token token; /* zero after a restart, until it is resumed: a record has only its hash */
    uint64_t away_ms, stuck_ms; /* since when */
    struct alarm grace;
    struct list gone;
    struct node by_id, by_name, by_token, by_age;
};

/* An away watcher. NULL if memory ran out. flow/seating.h is the way to open and drop one. */
struct seat *seat_new(struct room *room, uint32_t id, struct key token_hash,
                      void (*on_grace)(struct alarm *alarm));
/* It must have no session. */
void seat_free(struct seat *seat);

/* Gives the seat a row, under the name and with the figures that its racer has. */
void seat_make_player(struct seat *seat);
/* NULL makes it away. */
void seat_set_session(struct seat *seat, struct session *session);
void seat_set_ready(struct seat *seat, bool ready);
/* Brings all that follows from the seat's state up to date. Call it when its racer's state has
 * changed, or something outside the seat that it depends on: the phase, the time, its session. */
void seat_changed(struct seat *seat);

/* Each is NULL if there is no such seat. Positions count from 0, oldest first. */
struct seat *seat_with_id(const struct room *room, uint32_t id);
struct seat *seat_at(const struct room *room, size_t position);
struct seat *seat_of_host(const struct room *room);

/* Whether nobody can come back to it any more, once no race is on. */
bool seat_expired(const struct seat *seat);
/* Whether it has a board in the race that is on. */
bool seat_has_board(const struct seat *seat);

#endif
