/* Finding the moves that cost a player most. A move's cost is the chance of making the goal after
 * the best move there was, less that after the move made; chance.h says whose chance that is. */
#ifndef CLIENT_TOOLS_REVIEW_REVIEW_H
#define CLIENT_TOOLS_REVIEW_REVIEW_H

#include "client/tools/records/history.h"
#include "client/tools/review/chance.h"

enum { MISTAKES_MAX = 3, EVEN_POINTS_MAX = 48, POINTS_MAX = EVEN_POINTS_MAX + 2 * MISTAKES_MAX };

struct mistake {
    size_t index; /* in the history */
    enum direction better;
    struct chance after_made, after_better;
};

/* The chance on history_board(index). */
struct point {
    size_t index;
    struct chance chance;
};

struct review {
    struct history history;
    struct suspect *suspects;

    /* Only these two may be touched while another thread is in review_run. */
    atomic_uint per_cent_done;
    atomic_bool called_off;

    /* The history's target; or, where the bot has next to no chance of that, the tile that the
     * player fell short of. */
    uint32_t goal;
    size_t mistake_count;
    struct mistake mistakes[MISTAKES_MAX]; /* the costliest first */
    size_t point_count;
    struct point points[POINTS_MAX]; /* from the first board to the last */
};

/* Takes over `history`, which has a move at least. NULL if memory ran out. */
struct review *review_new(struct history *history);
/* Takes seconds, and does no I/O. The same history always gives the same findings, which mean
 * nothing if it was called off. */
void review_run(struct review *review);
void review_free(struct review *review);

/* The line through the points, from the first board at 0 to the last at 1. */
double review_chance_at(const struct review *review, double where);
/* The board after the better move, before its new tile. */
struct board review_better_board(const struct review *review, const struct mistake *mistake);
/* In whole points, as the two chances are shown. */
int mistake_cost(const struct mistake *mistake);

#endif
