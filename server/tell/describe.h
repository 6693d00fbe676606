/* The messages that describe a room and a board. */
#ifndef SERVER_TELL_DESCRIBE_H
#define SERVER_TELL_DESCRIBE_H

#include "server/state/seat.h"

void describe_room(struct payload *out, const struct room *room);
void describe_board(struct payload *out, const struct racer *racer);

#endif
