/* A player's or a watcher's place in a room. It outlives its connection, so that it can be taken
 * up again.
 *
 * Whatever the room's counts, its host or its indexes depend on is changed through these functions,
 * or followed by seat_changed, so that none of those falls behind. */
#ifndef SERVER_STATE_SEAT_H
#define SERVER_STATE_SEAT_H

#include "server/state/claim.h"
#include "server/state/host.h"

/* An away watcher. NULL if memory ran out. flow/seating.h is the way to open and drop one. */
struct seat *seat_new(struct room *room, uint32_t id, struct key token_hash);
/* It must have no session. */
void seat_free(struct seat *seat);

/* Gives the seat a row, under the name and with the figures that its racer has. */
void seat_make_player(struct seat *seat);
/* Gives up its name and its token, for good. */
void seat_release(struct seat *seat);
void seat_set_token(struct seat *seat, const struct token *token);
/* A player who has a name takes another, which no seat has. */
void seat_rename(struct seat *seat, const char *name);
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
