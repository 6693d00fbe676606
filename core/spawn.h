/* Identical spawns. Boards soon differ, so a draw is a tile and a ranking of every cell, the same
 * for all players; the tile lands on the best-ranked cell that is free. */
#ifndef CORE_SPAWN_H
#define CORE_SPAWN_H

#include "core/board.h"

struct seed {
    uint8_t bytes[32];
};

/* The public promise of a seed that is still secret. */
struct commit {
    uint8_t bytes[32];
};

struct draw {
    _Alignas(64) struct seed seed; /* so that all of a 4x4 draw is in one cache line */
    uint64_t number;
    uint32_t life;
    uint8_t cells;
    uint8_t tile;                   /* as a power of two */
    uint8_t ranks[BOARD_CELLS_MAX]; /* of each cell, from 0 for the best */
};

/* Everyone in a race needs the same draws, so most need not be worked out again. Starts zeroed; a
 * draw names its seed, so one of these serves any number of races. */
struct draws {
    struct draw recent[4096];
};

/* 64 hex digits are the seed itself; any other text is hashed. */
struct seed seed_from_text(const char *text);
struct commit seed_commit(const struct seed *seed);
bool seed_keeps(const struct seed *seed, const struct commit *commit);

/* Draw `number` of life `life`, for a board of `cells` cells. `draws` may be NULL. */
struct draw draw_of(const struct seed *seed, struct draws *draws, uint32_t life, uint64_t number,
                    uint32_t cells);
/* Places draw `number` of life `life` and returns its cell. The board must have a free one. `draws`
 * may be NULL. */
int spawn_tile(struct board *board, const struct seed *seed, struct draws *draws, uint32_t life,
               uint64_t number);

#endif
