/* Chances against the real game, and what a review finds in games whose mistakes are known. */
#include <sodium.h>

#include "client/tools/bot/search.h"
#include "client/tools/review/review.h"
#include "tests/unit/support/check.h"

static const struct care careful = { .error = 0.02, .effort = UINT32_MAX };

static bool is_over(const struct game *game, uint32_t target)
{
    return board_top_tile(&game->board) >= target || board_stuck(&game->board);
}

static int per_cent_of_real_games(const struct board *board, uint32_t target)
{
    struct chance chance = { 0 };

    for (struct dice dice = { 1 }; chance.games < 600; chance.games++) {
        struct game game = { .life = 1, .board = *board };
        struct seed seed;

        dice_fill(&dice, &seed, sizeof seed);
        while (!is_over(&game, target))
            game_move(&game, &seed, NULL, search_move(&game.board, SKILL_NORMAL));
        chance.wins += board_top_tile(&game.board) >= target;
    }
    return chance_per_cent(chance);
}

TEST(a_chance_is_what_the_bot_makes_of_real_games)
{
    static const struct {
        const char *cells;
        uint32_t goal;
    } cases[] = {
        { "1024,512,256,2/4,128,16,4/2,8,32,2/0,4,2,8", 2048 },
        { "16384,8192,4096,2048/128,256,512,1024/4,32,2,8/2,0,4,2", 32768 },
        { "128,2,32/4,16,4/2,0,0", 256 },
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct board board = board_of(cases[i].cells);
        struct playouts playouts = { .goal = cases[i].goal };
        int real = per_cent_of_real_games(&board, cases[i].goal);

        assert_in_range(real, 8, 92);
        assert_in_range(chance_per_cent(chance_of_board(&playouts, &board, &careful)), real - 7,
                        real + 7);
    }
}

TEST(a_chance_after_a_move_allows_for_every_new_tile)
{
    /* After `right`, a 4 in the free cell can be merged and a 2 cannot. */
    struct board board = board_of("4,16,8,16/32,64,32,64/4,16,8,16/32,64,32,0");
    struct playouts playouts = { .goal = 2048 };
    struct care one_move = { .moves = 1, .error = 0.005, .effort = UINT32_MAX };

    assert_in_range(chance_per_cent(chance_of_move(&playouts, &board, DIR_RIGHT, &one_move)), 8,
                    12);
}

/* The hard bot plays on from `cells`, after `first` unless that is -1. */
static struct review *review_of(const char *cells, uint32_t target, int first, uint32_t moves_max)
{
    struct history history = { .target = target };
    struct game game = { .life = 1, .board = board_of(cells) };
    struct seed seed = seed_from_text("review");

    while (!is_over(&game, target) && game.moves < moves_max) {
        struct game before = game;
        enum direction direction = first >= 0 && !game.moves ? (enum direction)first
                                                             : search_move(&game.board, SKILL_HARD);
        assert_true(game_move(&game, &seed, NULL, direction).slide.moved);
        assert_true(history_add(&history, &before, direction, &game));
    }
    return review_new(&history);
}

TEST(a_missed_win_is_the_costliest_move_and_shows_on_the_line)
{
    struct review *review =
        review_of("1024,1024,8,4/2,32,64,2/4,16,8,32/0,2,4,8", 2048, DIR_DOWN, 20);
    const struct mistake *worst = &review->mistakes[0];

    review_run(review);
    assert_int_equal(review->goal, 2048);
    assert_true(review->mistake_count > 0);
    assert_int_equal(worst->index, 0);
    assert_int_equal(worst->better, DIR_LEFT);
    assert_int_equal(chance_per_cent(worst->after_better), 100);
    assert_true(mistake_cost(worst) > 20);
    for (size_t i = 1; i < review->mistake_count; i++)
        assert_in_range(mistake_cost(&review->mistakes[i]), 1,
                        mistake_cost(&review->mistakes[i - 1]));
    assert_int_equal(review->points[0].index, 0);
    assert_int_equal(review->points[1].index, 1);
    assert_int_equal(review->points[review->point_count - 1].index,
                     history_length(&review->history));
    assert_int_equal(review->per_cent_done, 100);
    review_free(review);
}

TEST(a_target_out_of_reach_gives_way_to_the_next_tile)
{
    struct review *review = review_of("32,16,8/2,4,2/0,0,0", 1024, -1, 2);

    review_run(review);
    assert_int_equal(review->goal, 64);
    review_free(review);
}

TEST(on_a_roomy_board_of_any_size_no_move_costs_anything)
{
    static const char *const boards[] = {
        "2,2,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0",
        "2,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/"
        "0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0",
    };

    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        struct review *review = review_of(boards[i], 32, -1, 3);
        review_run(review);
        assert_int_equal(review->mistake_count, 0);
        assert_int_equal(chance_per_cent(review->points[0].chance), 100);
        review_free(review);
    }
}

TEST(a_review_that_is_called_off_plays_no_game_out)
{
    atomic_bool called_off = true;
    struct playouts playouts = { .goal = TILE_MAX, .called_off = &called_off };
    struct board board = board_of("2,2,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0");

    chance_of_board(&playouts, &board, &careful);
    assert_int_equal(playouts.effort, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chance_is_what_the_bot_makes_of_real_games),
        cmocka_unit_test(a_chance_after_a_move_allows_for_every_new_tile),
        cmocka_unit_test(a_missed_win_is_the_costliest_move_and_shows_on_the_line),
        cmocka_unit_test(a_target_out_of_reach_gives_way_to_the_next_tile),
        cmocka_unit_test(on_a_roomy_board_of_any_size_no_move_costs_anything),
        cmocka_unit_test(a_review_that_is_called_off_plays_no_game_out),
    };

    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
