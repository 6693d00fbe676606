#include "client/tools/bot/cost.h"

/* Tuned by playing. */
enum {
    COST_TILE = 200,
    COST_BULK = 2,
    COST_DISORDER = 10,
    CREDIT_PAIR = 400,
};

/* Big tiles matter most, but not so much that the small ones stop counting. */
static int bulk(int power)
{
    return power * power * power;
}

/* A tidy row or column is short, slopes one way only, and has its equal tiles side by side. */
int cost_of_lane(const uint8_t *cell, int step, int size)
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

int cost_of_board(const struct board *board)
{
    int size = board->size, cost = 0;

    for (int lane = 0; lane < size; lane++)
        cost += cost_of_lane(board->cells + lane * size, 1, size) +
                cost_of_lane(board->cells + lane, size, size);
    return cost;
}
