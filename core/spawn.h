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

/* 64 hex digits are the seed itself; any other text is hashed. */
struct seed seed_from_text(const char *text);
struct commit seed_commit(const struct seed *seed);
bool seed_keeps(const struct seed *seed, const struct commit *commit);

/* Places draw number `draw` of life `life` and returns its cell. The board must have a free one. */
int spawn_tile(struct board *board, const struct seed *seed, uint32_t life, uint64_t draw);

#endif
