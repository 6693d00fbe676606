/* A draw that the server has dealt ahead of the move that will take it. */
#ifndef CLIENT_BOARD_DEALT_H
#define CLIENT_BOARD_DEALT_H

#include "core/spawn.h"
#include "proto/message.h"

struct dealt_draw {
    uint32_t life, number;
    uint8_t tile;                   /* as a power of two */
    uint8_t cells;                  /* how many `order` has */
    uint8_t order[BOARD_CELLS_MAX]; /* every cell once, the best first */
};

/* Reads DRAW; false if it is not a draw for a board of this size. */
bool dealt_draw_read(struct dealt_draw *draw, const struct message *message, uint32_t size);
/* Puts the tile on the best cell that is free, and returns that cell; -1 if there is none. */
int dealt_draw_place(const struct dealt_draw *draw, struct board *board);
bool dealt_draw_is_from(const struct dealt_draw *draw, const struct seed *seed);

#endif
