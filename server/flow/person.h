/* A guest is one person all evening, known by their name. Their seats, their rows and their account
 * in the scorebook all refer to them by its key, and this is the one place where that changes: they
 * take a name, take another, turn out to be someone who was away, or are removed. */
#ifndef SERVER_FLOW_PERSON_H
#define SERVER_FLOW_PERSON_H

#include "server/state/seat.h"

/* Makes a watcher's seat a player's, under the name that is `wanted` or one with a number. */
void person_arrive(struct seat *seat, const char *wanted);
/* Once they have been welcomed: shows them again if they were hidden, and spells them as they do.
 */
void person_greet(struct seat *seat);

/* In the lobby, for a name that no other connected seat has. If it is not simply theirs to take,
 * this only claims it. */
void person_ask_for_name(struct seat *seat, const char *name);
/* The guest in `taker` is the person of this name. If that has a seat, it is away, and they move to
 * it. Else the room is in its lobby. Returns the seat that they then have. */
struct seat *person_unite(struct seat *taker, const char *name);

/* Whether any screen could show this name. */
bool person_is_shown(const struct room *room, struct key person);
/* Ends the seat and takes the name off its row. Unless that was an earlier row of someone who has
 * another seat by now, they are hidden too. */
void person_remove_seat(struct seat *seat);
/* Hides someone who has no seat. */
void person_hide(struct room *room, const char *name);

#endif
