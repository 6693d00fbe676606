/* How untidy a board is, which is what the bots judge it by where their search stops. */
#ifndef CLIENT_TOOLS_BOT_COST_H
#define CLIENT_TOOLS_BOT_COST_H

#include "core/board.h"

/* On top of the cost of a board that has no move. */
enum { COST_STUCK = 1000000 };

/* Of a row or a column: `size` cells from `cell`, `step` apart. */
int cost_of_lane(const uint8_t *cell, int step, int size);
/* The sum over its rows and columns. */
int cost_of_board(const struct board *board);

#endif
