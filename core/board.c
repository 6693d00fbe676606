#include "core/board.h"

#include <string.h>

/* A lane is a row or a column, walked from the wall that the tiles slide towards. It counts where
 * it could branch, since no processor can guess what the next cell holds. */
static inline void slide_lane(struct board *board, int size, int wall, int step,
                              struct slide *slide)
{
    int bits = 0;
    uint64_t queue = 0; /* the lane's tiles without the gaps, a byte each, the first one lowest */

#pragma GCC unroll 4
    for (int i = 0, cell = wall; i < size; i++, cell += step) {
        queue |= (uint64_t)board->cells[cell] << bits;
        bits += 8 * (board->cells[cell] != 0);
    }
#pragma GCC unroll 4
    for (int i = 0, cell = wall; i < size; i++, cell += step) {
        uint8_t first = (uint8_t)queue, second = (uint8_t)(queue >> 8);
        bool merges = (first != 0) & (first == second);
        uint8_t tile = (uint8_t)(first + merges);

        slide->moved |= board->cells[cell] != tile;
        slide->gain += (uint32_t)merges << tile;
        slide->merged |= (uint64_t)merges << cell;
        board->cells[cell] = tile;
        queue >>= 8 << merges;
    }
}

static inline struct slide slide_all(struct board *board, int size, enum direction direction)
{
    bool sideways = direction == DIR_LEFT || direction == DIR_RIGHT;
    bool backwards = direction == DIR_RIGHT || direction == DIR_DOWN;
    int along = sideways ? 1 : size;
    int across = sideways ? size : 1;
    int wall = backwards ? along * (size - 1) : 0;
    struct slide slide = { 0 };

    for (int lane = 0; lane < size; lane++)
        slide_lane(board, size, wall + lane * across, backwards ? -along : along, &slide);
    return slide;
}

struct slide board_slide(struct board *board, enum direction direction)
{
    /* With the usual size as a constant, the compiler unrolls the loops. */
    return board->size == 4 ? slide_all(board, 4, direction)
                            : slide_all(board, board->size, direction);
}

bool board_stuck(const struct board *board)
{
    static const uint8_t no_tiles[BOARD_CELLS_MAX];
    int size = board->size, count = board_cells(board);
    const uint8_t *cells = board->cells;

    /* With a free cell some tile can slide, unless there is no tile at all. */
    if (memchr(cells, 0, (size_t)count))
        return memcmp(cells, no_tiles, (size_t)count) == 0;
    for (int i = 0; i < count; i++) {
        if ((i + 1) % size && cells[i] == cells[i + 1])
            return false;
        if (i + size < count && cells[i] == cells[i + size])
            return false;
    }
    return true;
}

uint32_t board_top_tile(const struct board *board)
{
    uint8_t top = 0;
    for (int i = 0; i < board_cells(board); i++)
        top = board->cells[i] > top ? board->cells[i] : top;
    return tile_value(top);
}

uint32_t board_sum(const struct board *board)
{
    uint32_t sum = 0;
    for (int i = 0; i < board_cells(board); i++)
        sum += tile_value(board->cells[i]);
    return sum;
}

int board_free_cells(const struct board *board)
{
    int count = 0;
    for (int i = 0; i < board_cells(board); i++)
        count += board->cells[i] == 0;
    return count;
}

bool board_equal(const struct board *a, const struct board *b)
{
    return a->size == b->size && memcmp(a->cells, b->cells, (size_t)board_cells(a)) == 0;
}
