#include "client/tools/bot/expectimax.h"

#include <math.h>

#include "client/tools/bot/cost.h"
#include "client/tools/bot/packed.h"
#include "core/util/buffer.h"

static const double chance_of_2 = 0.9, chance_of_4 = 0.1;

/* A 4 is too rare to be worth following as far as a 2. */
static int depth_after_4(int depth)
{
    return depth > 1 ? depth - 2 : 0;
}

double expectimax_after_slide(struct board *board, int depth, long *effort)
{
    double total = 0;
    int count = 0;

    *effort += board_cells(board);
    if (depth == 0)
        return cost_of_board(board);
    for (int i = 0; i < board_cells(board); i++) {
        if (board->cells[i])
            continue;
        board->cells[i] = 1;
        total += chance_of_2 * expectimax(board, depth - 1, effort).cost;
        board->cells[i] = 2;
        total += chance_of_4 * expectimax(board, depth_after_4(depth), effort).cost;
        board->cells[i] = 0;
        count++;
    }
    return total / count;
}

struct choice expectimax(const struct board *board, int depth, long *effort)
{
    struct choice best = { DIR_LEFT, INFINITY };

    for (enum direction direction = DIR_LEFT; direction <= DIR_DOWN; direction++) {
        struct board next = *board;
        if (!board_slide(&next, direction).moved)
            continue;
        double cost = expectimax_after_slide(&next, depth, effort);
        if (cost < best.cost)
            best = (struct choice){ direction, cost };
    }
    if (isinf(best.cost))
        best.cost = cost_of_board(board) + COST_STUCK;
    return best;
}

/* One number orders the slides: by cost, then by direction, and the blocked ones last. */
static inline int64_t order_of(uint64_t before, uint64_t after, enum direction direction,
                               long *effort)
{
    int64_t order = (int64_t)packed_cost(after) * DIRECTIONS + direction;

    *effort += (after != before) * PACKED_CELLS;
    return after != before ? order : INT64_MAX;
}

/* The last level, where nearly all of the time goes. It costs the blocked slides too, because no
 * processor can guess which they are. A board costs the same when transposed, so columns are slid
 * as rows and left that way. */
static inline struct choice cheapest_slide(uint64_t board, long *effort)
{
    uint64_t columns = packed_transpose(board), left, right, up, down;

    packed_slide_rows(board, &left, &right);
    packed_slide_rows(columns, &up, &down);

    int64_t orders[] = {
        order_of(board, left, DIR_LEFT, effort),
        order_of(board, right, DIR_RIGHT, effort),
        order_of(columns, up, DIR_UP, effort),
        order_of(columns, down, DIR_DOWN, effort),
    };
    int64_t best = MIN(MIN(orders[0], orders[1]), MIN(orders[2], orders[3]));
    if (best == INT64_MAX)
        return (struct choice){ DIR_LEFT, packed_cost(board) + COST_STUCK };

    int64_t direction = best & (DIRECTIONS - 1), cost = (best - direction) / DIRECTIONS;
    return (struct choice){ (enum direction)direction, (double)cost };
}

static double packed_after_slide(uint64_t board, int depth, long *effort)
{
    uint64_t free_cells = packed_free_cells(board);
    double total = 0;

    *effort += PACKED_CELLS;
    for (uint64_t rest = free_cells; rest; rest &= rest - 1) {
        uint64_t cell = rest & -rest;
        total += chance_of_2 * expectimax_packed(board | cell, depth - 1, effort).cost;
        total +=
            chance_of_4 * expectimax_packed(board | 2 * cell, depth_after_4(depth), effort).cost;
    }
    return total / packed_count(free_cells);
}

struct choice expectimax_packed(uint64_t board, int depth, long *effort)
{
    struct choice best = { DIR_LEFT, INFINITY };
    uint64_t slid[DIRECTIONS];

    if (depth == 0)
        return cheapest_slide(board, effort);
    packed_slide(board, slid);
    for (enum direction direction = DIR_LEFT; direction <= DIR_DOWN; direction++) {
        if (slid[direction] == board)
            continue;
        double cost = packed_after_slide(slid[direction], depth, effort);
        if (cost < best.cost)
            best = (struct choice){ direction, cost };
    }
    if (isinf(best.cost))
        best.cost = packed_cost(board) + COST_STUCK;
    return best;
}
