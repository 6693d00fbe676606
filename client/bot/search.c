/* Expectimax: a move costs the average, over every tile that could spawn after it, of the cheapest
 * move after that. Where the search stops, a board costs as much as it is untidy.
 *
 * Effort is counted in cells looked at rather than in time, so the choice does not depend on the
 * machine, and a large board gets a shallower search instead of a slower one. */
#include "client/bot/search.h"

#include <math.h>

/* Costs, tuned by playing. */
enum {
    COST_TILE = 200,
    COST_BULK = 2,
    COST_DISORDER = 10,
    COST_STUCK = 1000000,
    CREDIT_PAIR = 400,
};

enum { DEPTH_MAX = 5, BUDGET_CELLS = 900000, CROWDED_FREE_CELLS = 1 };

struct choice {
    enum direction direction;
    double cost;
};

/* Big tiles matter most, but not so much that the small ones stop counting. */
static int bulk(int power)
{
    return power * power * power;
}

/* A tidy row or column is short, slopes one way only, and has its equal tiles side by side. */
static int lane_cost(const uint8_t *cell, int step, int size)
{
    int rise = 0, fall = 0, cost = 0;
    int before = bulk(*cell), last_tile = 0;

    for (int i = 0; i < size; i++, cell += step) {
        int tile = *cell, here = bulk(tile), change = here - before;
        rise += change > 0 ? change : 0;
        fall += change < 0 ? -change : 0;
        cost += COST_BULK * here + (tile != 0) * (COST_TILE - (tile == last_tile) * CREDIT_PAIR);
        last_tile = tile ? tile : last_tile;
        before = here;
    }
    return cost + COST_DISORDER * (rise < fall ? rise : fall);
}

static int board_cost(const struct board *board)
{
    int size = board->size, cost = 0;

    for (int lane = 0; lane < size; lane++)
        cost += lane_cost(board->cells + lane * size, 1, size) +
                lane_cost(board->cells + lane, size, size);
    return cost;
}

static struct choice best_move(const struct board *board, int depth, long *effort);

/* The expected cost of a board that has just slid, looking `depth` spawns ahead. */
static double expected_cost(struct board *board, int depth, long *effort)
{
    double total = 0;
    int free_cells = 0;

    *effort += board_cells(board);
    if (depth == 0)
        return board_cost(board);
    for (int i = 0; i < board_cells(board); i++) {
        if (board->cells[i])
            continue;
        board->cells[i] = 1;
        total += 0.9 * best_move(board, depth - 1, effort).cost;
        /* A 4 is too rare to be worth following as far. */
        board->cells[i] = 2;
        total += 0.1 * best_move(board, depth > 1 ? depth - 2 : 0, effort).cost;
        board->cells[i] = 0;
        free_cells++;
    }
    return total / free_cells;
}

static struct choice best_move(const struct board *board, int depth, long *effort)
{
    struct choice best = { DIR_LEFT, INFINITY };

    for (enum direction direction = DIR_LEFT; direction <= DIR_DOWN; direction++) {
        struct board next = *board;
        if (!board_slide(&next, direction).moved)
            continue;
        double cost = expected_cost(&next, depth, effort);
        if (cost < best.cost)
            best = (struct choice){ direction, cost };
    }
    if (isinf(best.cost))
        best.cost = board_cost(board) + COST_STUCK;
    return best;
}

/* Deepens until one more level, growing as the last one did, would pass the budget. */
static enum direction deepest_move(const struct board *board)
{
    long before = 0;
    struct choice choice = best_move(board, 0, &before);

    for (int depth = 1; depth <= DEPTH_MAX; depth++) {
        long effort = 0;
        choice = best_move(board, depth, &effort);
        if (effort * effort / before > BUDGET_CELLS)
            break;
        before = effort;
    }
    return choice.direction;
}

/* Keeps the board tidy, but thinks of the next tile only once the board is crowded. */
static enum direction tidy_move(const struct board *board)
{
    long effort = 0;
    int free_cells = 0;

    for (int i = 0; i < board_cells(board); i++)
        free_cells += !board->cells[i];
    return best_move(board, free_cells <= CROWDED_FREE_CELLS ? 1 : 0, &effort).direction;
}

/* Takes the most points on offer, as a beginner does. */
static enum direction greedy_move(const struct board *board)
{
    enum direction best = DIR_LEFT;
    int64_t best_gain = -1;

    for (enum direction direction = DIR_LEFT; direction <= DIR_DOWN; direction++) {
        struct board next = *board;
        struct slide slide = board_slide(&next, direction);
        if (slide.moved && slide.gain > best_gain) {
            best = direction;
            best_gain = slide.gain;
        }
    }
    return best;
}

enum direction search_move(const struct board *board, enum skill skill)
{
    if (skill == SKILL_EASY)
        return greedy_move(board);
    return skill == SKILL_NORMAL ? tidy_move(board) : deepest_move(board);
}
