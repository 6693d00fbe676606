/* A board, at any size from one row a tile to a whole window. The last move's new tile and merges
 * stay marked until the next, so there is no animation for a key to wait for. */
#ifndef CLIENT_PAINT_TILES_H
#define CLIENT_PAINT_TILES_H

#include "client/paint/paint.h"
#include "core/game.h"

/* The cells from one tile to the next. */
struct pitch {
    int w, h;
};

/* The largest that lets a board of this size fit in `box`; the smallest if none does. */
struct pitch tiles_fit(int size, struct box box);
/* The cells that such a board covers, at 0, 0. */
struct box tiles_size(int size, struct pitch pitch);
/* The same for the smallest that it can be drawn. */
struct box tiles_least_size(int size);
/* From the top left of `box`. `turn` may be NULL. */
void tiles_paint(struct box box, struct pitch pitch, const struct board *board,
                 const struct turn *turn);

/* Without colour but for the top tile, so as not to draw the eye from a board beside it. */
void tiles_paint_quietly(struct box box, struct pitch pitch, const struct board *board);

/* A number that needs more than `columns` is given in units of 1024, as in 16k. */
struct tile_text {
    char text[12];
};
struct tile_text tile_text(uint32_t value, int columns);
struct style tile_style(uint32_t value);
/* The value on its colour, in all of `line`. */
void tile_paint_chip(struct box line, uint32_t value);

#endif
