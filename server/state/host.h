/* The host's role. One seat holds it, here or away, until it is handed on, the seat ends, or its
 * holder has been away for the grace time. Meanwhile whoever is next in line stands in. */
#ifndef SERVER_STATE_HOST_H
#define SERVER_STATE_HOST_H

#include "server/state/room.h"

enum role { ROLE_GUEST, ROLE_STAND_IN, ROLE_HOST };

enum role host_role_of(const struct seat *seat);
/* The host or their stand-in; NULL if neither is here. */
struct seat *host_acting(const struct room *room);
/* Whether the role is kept for someone who is not here: its holder, or if that is NULL a name. */
bool host_is_awaited(const struct room *room);

/* Whoever had the role has no more right to it than anyone else. */
void host_hand_to(struct seat *seat);
/* A host's command has come from this seat, so if it is a projector there is somebody at it. */
void host_confirm(struct seat *seat);
/* After a restart between races: waits for the name that was stored. */
void host_await_by_name(struct room *room);
/* A player has just taken a name, which may be that one, or one that lost the role meanwhile. */
void host_greet(struct seat *seat);

/* For state/seat.c: after any change to a seat, and before it is freed. */
void host_update_seat(struct seat *seat);
void host_forget_seat(struct seat *seat);
/* For the room's update, which is due by `room->host.due_ms`. Returns whether the name that is to
 * be stored has changed. */
bool host_update(struct room *room);

#endif
