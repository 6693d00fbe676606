/* A 4x4 board in 64 bits, for searching. Cell i is bits 4i to 4i+3, so a row is 16 bits, and how it
 * slides and what it costs can be looked up. The tables know no rules of their own: they are filled
 * in by board_slide and cost_of_lane. */
#ifndef CLIENT_TOOLS_BOT_PACKED_H
#define CLIENT_TOOLS_BOT_PACKED_H

#include "core/board.h"

enum { PACKED_SIZE = 4, PACKED_CELLS = 16, PACKED_ROWS = 1 << 16 };

struct packed_row {
    uint16_t left, right; /* the row after sliding */
    int32_t cost;
};

extern struct packed_row packed_rows[PACKED_ROWS];

/* Fills the tables in, the first time. Call it before anything below, and before a second thread
 * might. */
void packed_prepare(void);

/* Whether the board is 4x4, and so light that no tile can outgrow its four bits in `moves`. */
bool packed_suits(const struct board *board, uint32_t moves);
uint64_t packed_from_board(const struct board *board);
struct board packed_to_board(uint64_t packed);

/* Turns rows into columns: first within each 2x2 corner, then the corners themselves. */
static inline uint64_t packed_transpose(uint64_t board)
{
    uint64_t swapped = (board ^ board >> 12) & UINT64_C(0x0000f0f00000f0f0);

    board ^= swapped | swapped << 12;
    swapped = (board ^ board >> 24) & UINT64_C(0x00000000ff00ff00);
    return board ^ (swapped | swapped << 24);
}

static inline const struct packed_row *packed_row(uint64_t board, int row)
{
    return &packed_rows[(uint16_t)(board >> 16 * row)];
}

static inline void packed_slide_rows(uint64_t board, uint64_t *left, uint64_t *right)
{
    const struct packed_row *a = packed_row(board, 0), *b = packed_row(board, 1);
    const struct packed_row *c = packed_row(board, 2), *d = packed_row(board, 3);

    *left = a->left | (uint64_t)b->left << 16 | (uint64_t)c->left << 32 | (uint64_t)d->left << 48;
    *right =
        a->right | (uint64_t)b->right << 16 | (uint64_t)c->right << 32 | (uint64_t)d->right << 48;
}

/* The board after a slide in each direction. A blocked slide leaves it as it was. */
static inline void packed_slide(uint64_t board, uint64_t slid[DIRECTIONS])
{
    uint64_t up, down;

    packed_slide_rows(board, &slid[DIR_LEFT], &slid[DIR_RIGHT]);
    packed_slide_rows(packed_transpose(board), &up, &down);
    slid[DIR_UP] = packed_transpose(up);
    slid[DIR_DOWN] = packed_transpose(down);
}

static inline int packed_cost_of_rows(uint64_t board)
{
    return packed_row(board, 0)->cost + packed_row(board, 1)->cost + packed_row(board, 2)->cost +
           packed_row(board, 3)->cost;
}

static inline int packed_cost(uint64_t board)
{
    return packed_cost_of_rows(board) + packed_cost_of_rows(packed_transpose(board));
}

#define PACKED_ONES UINT64_C(0x1111111111111111) /* the lowest bit of every cell */

/* The lowest bit of each free cell. Times a power, one such bit is a tile there. */
static inline uint64_t packed_free_cells(uint64_t board)
{
    board |= board >> 2;
    board |= board >> 1;
    return ~board & PACKED_ONES;
}

/* Counts what packed_free_cells gave, of a board that has a tile. Multiplying adds every cell to
 * the top one. */
static inline int packed_count(uint64_t cells)
{
    return (int)(cells * PACKED_ONES >> 60);
}

static inline bool packed_holds(uint64_t board, uint8_t power)
{
    return packed_free_cells(board ^ power * PACKED_ONES) != 0;
}

#endif
