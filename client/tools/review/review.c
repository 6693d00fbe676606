/* A true figure for every move would take minutes. So each move first gets a guess at its cost, and
 * then rounds of ever more careful playouts look at ever fewer of the most suspect. The figures
 * that are shown are measured afresh at the end, since those that got a move through the rounds are
 * more likely than not to have been flukes. */
#include "client/tools/review/review.h"

#include <math.h>
#include <stdlib.h>

#include "client/tools/bot/cost.h"
#include "client/tools/bot/expectimax.h"
#include "client/tools/bot/packed.h"

struct suspect {
    size_t index;
    double cost, weight;   /* the average of the evidence so far, and how much of it there is */
    enum direction better; /* the best other move, by the latest evidence */
    double lead;           /* of that move */
};

struct round {
    struct care care;
    uint64_t effort; /* for all of the round */
};

/* Most of what a move costs shows within a few hundred moves, so early rounds play no further. */
static const struct round rounds[] = {
    { { .moves = 150, .error = 0.07, .effort = 20000 }, 4000000 },
    { { .moves = 200, .error = 0.04, .effort = 60000 }, 3000000 },
    { { .error = 0.03, .effort = 250000 }, 4000000 },
};
static const struct care for_the_line = { .error = 0.033, .effort = 300000 };
static const struct care for_a_mistake = { .error = 0.016, .effort = 2000000 };
static const double error_of_a_guess = 0.07, hopeless = 0.05;

enum {
    FINALISTS = 5,
    EVEN_POINTS_MIN = 4,
    LINE_EFFORT = 12000000,
    GUESS_CELLS_MAX = 400000, /* in all of a history's boards, if guesses are to look ahead */
};

enum stage { GUESSING, FIRST_ROUND, FINAL = FIRST_ROUND + COUNT_OF(rounds), LINE, STAGES };

static void note_progress(struct review *review, size_t stage, double share_done)
{
    review->per_cent_done = (unsigned)(100 * ((double)stage + MIN(share_done, 1)) / (double)STAGES);
}

static double share_of(uint64_t part, uint64_t whole)
{
    return (double)part / (double)whole;
}

static bool can_slide(struct board board, enum direction direction)
{
    return board_slide(&board, direction).moved;
}

/* With no chance of the target, no move could cost any, and there would be nothing to tell. */
static void choose_goal(struct review *review, struct playouts *playouts)
{
    const struct history *history = &review->history;
    uint32_t top_tile = 0;

    for (size_t i = 0; i <= history_length(history); i++)
        top_tile = MAX(top_tile, board_top_tile(history_board(history, i)));
    playouts->goal = history->target;
    if (2 * top_tile < history->target &&
        chance_share(chance_of_board(playouts, history_board(history, 0), &for_the_line)) <
            hopeless)
        playouts->goal = 2 * top_tile;
    review->goal = playouts->goal;
}

/* Takes what each direction is worth, or -INFINITY where it is blocked. */
static void find_better(struct suspect *suspect, enum direction made,
                        const double worth[DIRECTIONS])
{
    suspect->lead = -INFINITY;
    for (enum direction other = DIR_LEFT; other <= DIR_DOWN; other++) {
        if (other != made && worth[other] - worth[made] > suspect->lead) {
            suspect->better = other;
            suspect->lead = worth[other] - worth[made];
        }
    }
}

static void add_evidence(struct suspect *suspect, double cost, double error)
{
    double weight = 1 / (error * error);

    suspect->cost = (suspect->cost * suspect->weight + cost * weight) / (suspect->weight + weight);
    suspect->weight += weight;
}

/* A move is suspect as far as it left the board less tidy than another would have, and the more so
 * the nearer the goal, where there is less room to tidy up in. False if there was no other move. */
static bool guess(const struct review *review, struct suspect *suspect, int depth)
{
    const struct played_move *move = history_at(&review->history, suspect->index);
    const struct board *board = &move->before.board;
    double worth[DIRECTIONS];

    for (enum direction direction = DIR_LEFT; direction <= DIR_DOWN; direction++) {
        struct board slid = *board;
        long effort = 0;
        bool moved = board_slide(&slid, direction).moved;
        worth[direction] = moved ? -expectimax_after_slide(&slid, depth, &effort) : -INFINITY;
    }
    find_better(suspect, move->direction, worth);
    if (isinf(suspect->lead))
        return false;

    double loss = suspect->lead / (fabs(suspect->lead) + abs(cost_of_board(board)) + 1);
    double nearness = MIN(share_of(board_sum(board), review->goal), 1);
    add_evidence(suspect, loss * nearness, error_of_a_guess);
    return true;
}

/* Returns how many suspects there are. */
static size_t guess_all(struct review *review)
{
    size_t length = history_length(&review->history), count = 0;
    size_t cells = length * (size_t)board_cells(&review->history.last.board);

    for (size_t index = 0; index < length && !review->called_off; index++) {
        review->suspects[count] = (struct suspect){ .index = index };
        if (guess(review, &review->suspects[count], cells <= GUESS_CELLS_MAX ? 1 : 0))
            count++;
        note_progress(review, GUESSING, share_of(index, length));
    }
    return count;
}

static int most_suspect_first(const void *one, const void *other)
{
    const struct suspect *a = one, *b = other;

    if (a->cost != b->cost)
        return a->cost > b->cost ? -1 : 1;
    return a->index > b->index ? -1 : 1;
}

static void examine(const struct review *review, struct playouts *playouts, struct suspect *suspect,
                    const struct care *care)
{
    const struct played_move *move = history_at(&review->history, suspect->index);
    const struct board *board = &move->before.board;
    double worth[DIRECTIONS];

    for (enum direction direction = DIR_LEFT; direction <= DIR_DOWN; direction++)
        worth[direction] = can_slide(*board, direction)
                               ? chance_share(chance_of_move(playouts, board, direction, care))
                               : -INFINITY;
    find_better(suspect, move->direction, worth);
    add_evidence(suspect, suspect->lead, care->error);
}

/* Examines the most suspect of `count` for as long as its effort lasts. Returns how many. */
static size_t run_round(struct review *review, struct playouts *playouts, size_t number,
                        size_t count)
{
    const struct round *round = &rounds[number];
    size_t examined = 0;

    qsort(review->suspects, count, sizeof *review->suspects, most_suspect_first);
    playouts->effort = 0;
    while (examined < count && !review->called_off &&
           (examined < MISTAKES_MAX || playouts->effort < round->effort)) {
        examine(review, playouts, &review->suspects[examined++], &round->care);
        note_progress(review, FIRST_ROUND + number,
                      MAX(share_of(examined, count), share_of(playouts->effort, round->effort)));
    }
    return examined;
}

struct board review_better_board(const struct review *review, const struct mistake *mistake)
{
    struct board board = *history_board(&review->history, mistake->index);

    board_slide(&board, mistake->better);
    return board;
}

int mistake_cost(const struct mistake *mistake)
{
    return chance_per_cent(mistake->after_better) - chance_per_cent(mistake->after_made);
}

static int costliest_first(const void *one, const void *other)
{
    const struct mistake *a = one, *b = other;

    if (mistake_cost(a) != mistake_cost(b))
        return mistake_cost(b) - mistake_cost(a);
    return a->index > b->index ? -1 : 1;
}

static void run_final(struct review *review, struct playouts *playouts, size_t count)
{
    struct mistake found[FINALISTS];
    size_t found_count = 0;

    qsort(review->suspects, count, sizeof *review->suspects, most_suspect_first);
    for (size_t i = 0; i < MIN(count, FINALISTS); i++) {
        const struct suspect *suspect = &review->suspects[i];
        const struct played_move *move = history_at(&review->history, suspect->index);
        const struct board *board = &move->before.board;
        struct mistake mistake = { .index = suspect->index, .better = suspect->better };

        if (suspect->lead <= 0)
            continue;
        mistake.after_made = chance_of_move(playouts, board, move->direction, &for_a_mistake);
        mistake.after_better = chance_of_move(playouts, board, mistake.better, &for_a_mistake);
        if (mistake_cost(&mistake) > 0)
            found[found_count++] = mistake;
        note_progress(review, FINAL, share_of(i + 1, FINALISTS));
    }
    qsort(found, found_count, sizeof *found, costliest_first);
    review->mistake_count = MIN(found_count, MISTAKES_MAX);
    for (size_t i = 0; i < review->mistake_count; i++)
        review->mistakes[i] = found[i];
}

static void add_point(struct review *review, struct playouts *playouts, size_t index)
{
    const struct board *board = history_board(&review->history, index);

    for (size_t i = 0; i < review->point_count; i++)
        if (review->points[i].index == index)
            return;
    review->points[review->point_count++] =
        (struct point){ index, chance_of_board(playouts, board, &for_the_line) };
}

static int earliest_first(const void *one, const void *other)
{
    const struct point *a = one, *b = other;

    return a->index < b->index ? -1 : 1;
}

/* The line goes through evenly spaced boards, and through those on either side of each mistake so
 * that the drop shows. The first board is the slowest, and tells how many there is time for. */
static void draw_line(struct review *review, struct playouts *playouts)
{
    size_t length = history_length(&review->history);

    playouts->effort = 0;
    add_point(review, playouts, 0);

    uint64_t affordable = LINE_EFFORT / (playouts->effort + 1);
    size_t steps = (size_t)MAX(MIN(affordable, EVEN_POINTS_MAX), EVEN_POINTS_MIN) - 1;
    for (size_t step = 1; step <= steps; step++) {
        add_point(review, playouts, length * step / steps);
        note_progress(review, LINE, share_of(step, steps));
    }
    for (size_t i = 0; i < review->mistake_count; i++) {
        add_point(review, playouts, review->mistakes[i].index);
        add_point(review, playouts, review->mistakes[i].index + 1);
    }
    qsort(review->points, review->point_count, sizeof *review->points, earliest_first);
}

double review_chance_at(const struct review *review, double where)
{
    const struct point *left = review->points, *last = left + review->point_count - 1;
    double index = where * (double)last->index;

    while (left + 1 < last && (double)left[1].index < index)
        left++;

    double along = (index - (double)left->index) / (double)(left[1].index - left->index);
    return (1 - along) * chance_share(left->chance) + along * chance_share(left[1].chance);
}

void review_run(struct review *review)
{
    struct playouts playouts = { .called_off = &review->called_off };

    choose_goal(review, &playouts);

    size_t count = guess_all(review);
    for (size_t number = 0; number < COUNT_OF(rounds); number++)
        count = run_round(review, &playouts, number, count);
    run_final(review, &playouts, count);
    draw_line(review, &playouts);
}

struct review *review_new(struct history *history)
{
    struct review *review = calloc(1, sizeof *review);
    struct suspect *suspects = calloc(history_length(history), sizeof *suspects);

    if (!review || !suspects) {
        free(review);
        free(suspects);
        history_fini(history);
        return NULL;
    }
    review->history = *history;
    review->suspects = suspects;
    *history = (struct history){ 0 };
    packed_prepare();
    return review;
}

void review_free(struct review *review)
{
    history_fini(&review->history);
    free(review->suspects);
    free(review);
}
