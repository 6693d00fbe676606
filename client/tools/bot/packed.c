#include "client/tools/bot/packed.h"

#include "client/tools/bot/cost.h"

enum { TILE_TOO_LARGE = 1 << 16, SPAWN_MAX = 4 };

struct packed_row packed_rows[PACKED_ROWS];

bool packed_suits(const struct board *board, uint32_t moves)
{
    return board->size == PACKED_SIZE &&
           board_sum(board) + (uint64_t)moves * SPAWN_MAX < TILE_TOO_LARGE;
}

uint64_t packed_from_board(const struct board *board)
{
    uint64_t packed = 0;

    for (int i = 0; i < PACKED_CELLS; i++)
        packed |= (uint64_t)(board->cells[i] & 15) << 4 * i;
    return packed;
}

struct board packed_to_board(uint64_t packed)
{
    struct board board = { .size = PACKED_SIZE };

    for (int i = 0; i < PACKED_CELLS; i++)
        board.cells[i] = packed >> 4 * i & 15;
    return board;
}

/* Of a board whose top row is all that it has. */
static uint16_t slid_row(struct board board, enum direction direction)
{
    board_slide(&board, direction);
    return (uint16_t)packed_from_board(&board);
}

void packed_prepare(void)
{
    static bool prepared;

    if (prepared)
        return;
    for (uint64_t row = 0; row < PACKED_ROWS; row++) {
        struct board board = packed_to_board(row);
        packed_rows[row] = (struct packed_row){
            .left = slid_row(board, DIR_LEFT),
            .right = slid_row(board, DIR_RIGHT),
            .cost = cost_of_lane(board.cells, 1, PACKED_SIZE),
        };
    }
    prepared = true;
}
