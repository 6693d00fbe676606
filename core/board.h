/* A square of tiles and the one way they slide. */
#ifndef CORE_BOARD_H
#define CORE_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum {
    BOARD_SIZE_MIN = 3,
    BOARD_SIZE_MAX = 8,
    BOARD_CELLS_MAX = BOARD_SIZE_MAX * BOARD_SIZE_MAX,
    TILE_POWER_MAX = 17,
    TILE_MAX = 1 << TILE_POWER_MAX,
};

enum direction { DIR_LEFT, DIR_RIGHT, DIR_UP, DIR_DOWN };
enum { DIRECTIONS = 4 };

/* Cells run row by row from the top left. Each holds its tile's power of two, or 0 when free. */
struct board {
    uint8_t size;
    uint8_t cells[BOARD_CELLS_MAX];
};

struct slide {
    bool moved;
    uint32_t gain;   /* the sum of the tiles that merges made */
    uint64_t merged; /* bit i is set if cell i holds such a tile */
};

static inline int board_cells(const struct board *board)
{
    return board->size * board->size;
}

static inline uint32_t tile_value(uint8_t power)
{
    return power ? UINT32_C(1) << power : 0;
}

struct slide board_slide(struct board *board, enum direction direction);
bool board_stuck(const struct board *board);
uint32_t board_top_tile(const struct board *board);
/* Of its tiles. */
uint32_t board_sum(const struct board *board);
int board_free_cells(const struct board *board);
bool board_equal(const struct board *a, const struct board *b);

#endif
