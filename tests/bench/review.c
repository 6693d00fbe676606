/* Plays a game on a fresh seed with one costly move planted in it, reviews it, and checks what the
 * review shows. It prints one line of JSON.
 *
 *     bench_review normal|hard
 *
 * The checks share nothing with the review's playouts but the bot's choice of move: they play the
 * real game, each on a fresh seed.
 */
#include <math.h>
#include <sodium.h>
#include <stdio.h>
#include <time.h>

#include "client/tools/bot/bot.h"
#include "client/tools/review/review.h"

enum { PLAYOUTS = 1000, POINTS_CHECKED = 2, PLANTED_AFTER_MAX = 900, TRIED_EVERY = 8 };

static const struct rules rules = RULES_DEFAULT;
static const double planted_cost_min = 0.20;

static bool is_won(const struct game *game)
{
    return board_top_tile(&game->board) >= rules.target;
}

static bool is_over(const struct game *game)
{
    return is_won(game) || board_stuck(&game->board);
}

/* From `board`, and after the move `first` unless that is NULL. */
static double true_chance(const struct board *board, const enum direction *first)
{
    int wins = 0;

    for (int i = 0; i < PLAYOUTS; i++) {
        struct game game = { .life = 1, .board = *board };
        struct seed seed;

        randombytes_buf(&seed, sizeof seed);
        if (first)
            game_move(&game, &seed, NULL, *first);
        while (!is_over(&game))
            game_move(&game, &seed, NULL, search_move(&game.board, SKILL_NORMAL));
        wins += is_won(&game);
    }
    return (double)wins / PLAYOUTS;
}

/* Finds a move on this board that costs enough, and returns its cost; or 0. Quick playouts say
 * which move to try, and true ones decide. */
static double find_costly_move(const struct board *board, enum direction *worst)
{
    struct playouts playouts = { .goal = rules.target, .random = randombytes_random() };
    struct care care = { .error = 0.04, .effort = UINT32_MAX };
    enum direction best = DIR_LEFT;
    double highest = -1, lowest = 2;

    for (enum direction direction = DIR_LEFT; direction <= DIR_DOWN; direction++) {
        struct board slid = *board;
        if (!board_slide(&slid, direction).moved)
            continue;
        double chance = chance_share(chance_of_move(&playouts, board, direction, &care));
        if (chance > highest) {
            highest = chance;
            best = direction;
        }
        if (chance < lowest) {
            lowest = chance;
            *worst = direction;
        }
    }
    if (highest - lowest < planted_cost_min)
        return 0;

    double cost = true_chance(board, &best) - true_chance(board, worst);
    return cost >= planted_cost_min ? cost : 0;
}

struct planted {
    size_t index;
    double cost; /* 0 if the game was over before a costly move could be made */
};

static struct planted play_game(struct history *history, enum skill skill)
{
    uint32_t after = randombytes_uniform(PLANTED_AFTER_MAX);
    struct planted planted = { 0 };
    struct game game;
    struct seed seed;

    randombytes_buf(&seed, sizeof seed);
    game_deal(&game, &rules, &seed, 1);
    while (!is_over(&game)) {
        struct game before = game;
        enum direction direction = search_move(&game.board, skill), worst = direction;

        if (!planted.cost && game.moves >= after && game.moves % TRIED_EVERY == 0) {
            planted = (struct planted){ game.moves, find_costly_move(&game.board, &worst) };
            direction = planted.cost ? worst : direction;
        }
        game_move(&game, &seed, NULL, direction);
        history_add(history, &before, direction, &game);
    }
    return planted;
}

static double points_off(struct chance shown, double truth)
{
    return fabs(chance_per_cent(shown) - 100 * truth);
}

static void check_chances(const struct review *review)
{
    double least_cost = review->mistake_count == MISTAKES_MAX ? 1 : 0;

    printf("\"mistakes_off\": [");
    for (size_t i = 0; i < review->mistake_count; i++) {
        const struct mistake *mistake = &review->mistakes[i];
        const struct played_move *move = history_at(&review->history, mistake->index);
        const struct board *board = &move->before.board;
        double made = true_chance(board, &move->direction);
        double better = true_chance(board, &mistake->better);

        printf("%s%.1f, %.1f", i ? ", " : "", points_off(mistake->after_made, made),
               points_off(mistake->after_better, better));
        least_cost = MIN(least_cost, better - made);
    }
    printf("], \"least_true_cost\": %.1f, \"line_off\": [", 100 * least_cost);
    for (int i = 0; i < POINTS_CHECKED; i++) {
        const struct point *point = &review->points[randombytes_uniform(review->point_count)];
        const struct board *board = history_board(&review->history, point->index);

        printf("%s%.1f", i ? ", " : "", points_off(point->chance, true_chance(board, NULL)));
    }
    printf("]");
}

int main(int argc, char **argv)
{
    int skill = argc == 2 ? text_choice(argv[1], skill_words) : -1;
    struct history history = { .target = rules.target };
    struct planted planted;
    bool found = false;

    if (skill < 0 || sodium_init() < 0)
        return 2;
    while (!(planted = play_game(&history, (enum skill)skill)).cost)
        history_fini(&history);

    clock_t start = clock();
    struct review *review = review_new(&history);
    if (!review)
        return 1;
    review_run(review);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;

    for (size_t i = 0; i < review->mistake_count; i++)
        found |= review->mistakes[i].index == planted.index;
    printf("{\"moves\": %zu, \"review_s\": %.3f, \"planted_at\": %zu, \"planted_cost\": %.1f, "
           "\"found\": %d, ",
           history_length(&review->history), seconds, planted.index, 100 * planted.cost, found);
    check_chances(review);
    puts("}");
    review_free(review);
    return 0;
}
