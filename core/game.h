/* One life of one player: plain 2048. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "core/rules.h"
#include "core/spawn.h"

struct game {
    uint32_t life; /* from 1; 0 before the first deal */
    uint32_t moves;
    uint32_t score;
    struct board board;
};

struct turn {
    struct slide slide;
    int spawn; /* the new tile's cell, if anything moved */
};

void game_deal(struct game *game, const struct rules *rules, const struct seed *seed,
               uint32_t life);
/* `draws` may be NULL. */
struct turn game_move(struct game *game, const struct seed *seed, struct draws *draws,
                      enum direction direction);
bool game_equal(const struct game *a, const struct game *b);

#endif
