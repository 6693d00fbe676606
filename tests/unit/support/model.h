/* A second 2048 to hold the real one against: written from docs/protocol.md, as naively as can be,
 * on tile values in a grid. It calls nothing in core/. */
#ifndef TESTS_MODEL_H
#define TESTS_MODEL_H

#include "core/board.h"

struct model {
    int size;
    uint32_t tiles[BOARD_SIZE_MAX][BOARD_SIZE_MAX];
    uint8_t seed[32];
    uint32_t life, moves, score;
};

struct model model_of(const struct board *board);
struct model model_deal(int size, const uint8_t seed[32], uint32_t life);
/* Each says whether anything moved; a move is a slide and a spawn. */
bool model_slide(struct model *model, enum direction direction);
bool model_move(struct model *model, enum direction direction);
bool model_stuck(const struct model *model);
uint32_t model_top_tile(const struct model *model);
bool model_shows(const struct model *model, const struct board *board);

#endif
