/* Expectimax: a move costs the average, over every tile that could spawn after it, of the cheapest
 * move after that. Where the search stops, a board costs as much as it is untidy.
 *
 * There is one search for boards of any size and a much faster one for packed boards. They look at
 * the same boards in the same order, and so give the same answer to the last bit. */
#ifndef CLIENT_TOOLS_BOT_EXPECTIMAX_H
#define CLIENT_TOOLS_BOT_EXPECTIMAX_H

#include "core/board.h"

struct choice {
    enum direction direction; /* a blocked one only if the board is stuck */
    double cost;
};

/* These look `depth` spawns ahead, and add the cells that they looked at to `effort`. */
struct choice expectimax(const struct board *board, int depth, long *effort);
struct choice expectimax_packed(uint64_t board, int depth, long *effort);
/* The expected cost of a board that awaits its new tile. It is left as it was. */
double expectimax_after_slide(struct board *board, int depth, long *effort);

#endif
