/* The chance that the `normal` bot makes a tile from a board, found by letting it play on many
 * times. The new tiles are random, as they are to a player: no race's seed comes into it. */
#ifndef CLIENT_TOOLS_REVIEW_CHANCE_H
#define CLIENT_TOOLS_REVIEW_CHANCE_H

#include <stdatomic.h>

#include "core/board.h"

struct chance {
    uint32_t wins, games;
};

/* Effort stands in for time, so that no figure depends on the machine. One move on a 4x4 board is
 * one unit, and a move on any other as many as it is slower. */
struct playouts {
    uint32_t goal;
    uint64_t random;               /* any value will do to start with */
    uint64_t effort;               /* spent so far */
    const atomic_bool *called_off; /* may be NULL; once it is set, figures come at once, untrue */
};

/* How much to play for one figure. */
struct care {
    uint32_t moves;  /* a game that lasts this long counts as won; 0 plays each to its end */
    double error;    /* it stops when the standard error is this small, */
    uint64_t effort; /* or when it has spent this much */
};

/* Of a board as a player sees it. */
struct chance chance_of_board(struct playouts *playouts, const struct board *board,
                              const struct care *care);
/* After a move that is not blocked, and before its new tile is known. */
struct chance chance_of_move(struct playouts *playouts, const struct board *board,
                             enum direction direction, const struct care *care);

/* From 0 to 1. */
double chance_share(struct chance chance);
int chance_per_cent(struct chance chance);

#endif
