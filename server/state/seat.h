/* A player's or a watcher's place in a room. It outlives its connection, so that it can be taken
 * up again. Nothing here starts, ends or frees anything in the room: call room_review afterwards.
 */
#ifndef SERVER_STATE_SEAT_H
#define SERVER_STATE_SEAT_H

#include "server/session/session.h"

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
    bool restored;   /* from a record, which has only the token's hash */
    uint8_t counted; /* a bit for each enum tally that includes this seat */
    struct racer racer;

    struct token token;
    uint64_t away_ms, stuck_ms;
    struct alarm grace;
    struct list gone;
    struct node by_id, by_name, by_token, by_age;
};

/* An away watcher. NULL if memory ran out. */
struct seat *seat_new(struct room *room, uint32_t id, struct key token_hash);
/* Gives the seat a row, under the name and with the figures that its racer has. */
void seat_make_player(struct seat *seat);
void seat_record(const struct seat *seat);
void seat_free(struct seat *seat);

void seat_attach(struct seat *seat, struct session *session);
void seat_detach(struct seat *seat);
/* Gives the seat up for good. Its row stays if it has a board in the race that is on. */
void seat_leave(struct seat *seat);

/* Brings all that follows from the seat's state up to date: tallies, the host, its deadline. */
void seat_review(struct seat *seat);
/* Whether nobody can come back to it any more, once no race is on. */
bool seat_expired(const struct seat *seat);
/* Whether it has a board in the race that is on. */
bool seat_has_board(const struct seat *seat);

#endif
