/* How far each skill looks. Effort is counted in cells looked at rather than in time, so the choice
 * does not depend on the machine, and a large board gets a shallower search instead of a slower
 * one. */
#include "client/tools/bot/search.h"

#include "client/tools/bot/expectimax.h"
#include "client/tools/bot/packed.h"

enum { DEPTH_MAX = 5, BUDGET_CELLS = 900000 };

static enum direction look_ahead(const struct board *board, int depth, long *effort)
{
    if (!packed_suits(board, (uint32_t)depth))
        return expectimax(board, depth, effort).direction;
    packed_prepare();
    return expectimax_packed(packed_from_board(board), depth, effort).direction;
}

/* Deepens until one more level, growing as the last one did, would pass the budget. */
static enum direction deepest_move(const struct board *board)
{
    long before = 0;
    enum direction direction = look_ahead(board, 0, &before);

    for (int depth = 1; depth <= DEPTH_MAX; depth++) {
        long effort = 0;
        direction = look_ahead(board, depth, &effort);
        if (effort * effort / before > BUDGET_CELLS)
            break;
        before = effort;
    }
    return direction;
}

static enum direction tidy_move(const struct board *board)
{
    long effort = 0;

    return look_ahead(board, search_normal_depth(board_free_cells(board)), &effort);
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
