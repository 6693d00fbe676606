/* The short ways to type a move: `left` alone, or a run of the letters wasd or of arrow keys. */
#ifndef SERVER_COMMANDS_SHORTHAND_H
#define SERVER_COMMANDS_SHORTHAND_H

#include "proto/payload.h"

/* If the whole line is shorthand, writes its first move as a MOVE message and returns how many
 * bytes of the line that used; else returns 0. */
size_t shorthand_move(const struct payload *line, struct payload *move);

#endif
