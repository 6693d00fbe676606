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
    bool keyed;   /* gave the host key */
    bool display; /* a projector, which is host only if nobody else can be */
    bool ready;
    bool late;         /* it came into the race after GO */
    bool awaits_board; /* it has one, which it has not yet been shown */
    uint8_t counted;   /* a bit for each enum headcount that includes this seat */
    uint32_t handed;   /* unless 0, the number of the hand-over that made it host */
    struct racer racer;

    struct token token; /* zero after a restart, until it is resumed: a record has only its hash */
    uint64_t away_ms, stuck_ms; /* since when, in the room's time */
    struct alarm grace;
    struct list gone; /* in the hub's `left` or `away` */
    struct node by_id, by_name, by_token, by_claim;
};

/* An away watcher. NULL if memory ran out. flow/seating.h is the way to open and drop one. */
struct seat *seat_new(struct room *room, uint32_t id, struct key token_hash,
                      void (*on_grace)(struct alarm *alarm));
/* It must have no session. */
void seat_free(struct seat *seat);

/* Gives the seat a row, under the name and with the figures that its racer has. */
void seat_make_player(struct seat *seat);
/* Gives up its name and its token, for good. */
void seat_release(struct seat *seat);
void seat_set_token(struct seat *seat, const struct token *token);
/* Puts it before all the others as host. */
void seat_make_host(struct seat *seat);
/* NULL makes it away. */
void seat_set_session(struct seat *seat, struct session *session);
/* A watcher's input has ended. */
void seat_set_feed_only(struct seat *seat);
void seat_set_ready(struct seat *seat, bool ready);
/* Brings all that follows from the seat's state up to date. Call it when its racer's state has
 * changed, or something outside the seat that it depends on: the phase, the time, its session. */
void seat_changed(struct seat *seat);

/* Each is NULL if there is no such seat. Positions count from 0, oldest first. */
struct seat *seat_with_id(const struct room *room, uint32_t id);
struct seat *seat_at(const struct room *room, size_t position);
struct seat *seat_with_name(const struct room *room, struct key name_key);
struct seat *seat_of_host(const struct room *room);
/* The host whose link has dropped, if the present one only stands in for them. */
struct seat *seat_of_absent_host(const struct room *room);
/* Whether the host only stands in: for that seat, or for someone who has none since a restart. */
bool seat_host_stands_in(const struct room *room);
/* After a restart, when all are away: lets a seat be the absent host if it has the best claim. */
void seat_claim_host(struct seat *seat);

/* Whoever has a player's name in the room's tally; NULL if nobody has yet. */
struct person *seat_person(const struct seat *seat);
/* How much of its handicap is left. */
uint64_t seat_wait_ms(const struct seat *seat);
/* Until when, in the room's time, the race waits for this seat; 0 if it does not. */
uint64_t seat_play_deadline(const struct seat *seat);

/* Whether nobody can come back to it any more, once no race is on. */
bool seat_expired(const struct seat *seat);
/* Whether it has a board in the race that is on. */
bool seat_has_board(const struct seat *seat);
/* And may look at it now: the race is not paused, and its handicap is over. */
bool seat_sees_board(const struct seat *seat);

#endif
