/* Sliding: worked cases, then properties of random boards of every size. */
#include "tests/unit/support/check.h"
#include "tests/unit/support/model.h"

enum { BOARDS = 20000 };

/* Few kinds of tile make for many merges; every other board is full, so that some are stuck. */
static struct board random_board(uint64_t seed)
{
    struct dice dice = { seed };
    struct board board = { .size = BOARD_SIZE_MIN + dice_roll(&dice, 6) };
    uint32_t kinds = 1 + dice_roll(&dice, TILE_POWER_MAX - 1);

    for (int i = 0; i < board_cells(&board); i++)
        if (seed % 2 || !dice_one_in(&dice, 3))
            board.cells[i] = 1 + dice_roll(&dice, kinds);
    return board;
}

static uint64_t tile_sum(const struct board *board)
{
    uint64_t sum = 0;
    for (int i = 0; i < board_cells(board); i++)
        sum += tile_value(board->cells[i]);
    return sum;
}

static struct board turned_clockwise(const struct board *board)
{
    struct board turned = *board;
    int size = board->size;

    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            turned.cells[column * size + size - 1 - row] = board->cells[row * size + column];
    return turned;
}

TEST(merges_start_at_the_wall_and_are_not_greedy)
{
    struct board board = board_of("2,2,2,2/0,2,2,2/4,2,2,0/8,0,0,8");
    struct slide slide = board_slide(&board, DIR_RIGHT);

    assert_board(&board, "0,0,4,4/0,0,2,4/0,0,4,4/0,0,0,16");
    assert_true(slide.moved);
    assert_int_equal(slide.gain, 4 + 4 + 4 + 4 + 16);
    assert_int_equal(slide.merged, 1 << 2 | 1 << 3 | 1 << 7 | 1 << 11 | 1 << 15);
}

TEST(each_direction_has_its_wall)
{
    static const char *const results[DIRECTIONS] = {
        [DIR_LEFT] = "0,0,0/2,0,0/0,0,0",
        [DIR_RIGHT] = "0,0,0/0,0,2/0,0,0",
        [DIR_UP] = "0,2,0/0,0,0/0,0,0",
        [DIR_DOWN] = "0,0,0/0,0,0/0,2,0",
    };

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct board board = board_of("0,0,0/0,2,0/0,0,0");
        board_slide(&board, direction);
        assert_board(&board, results[direction]);
    }
}

TEST(the_largest_tile_forms_in_the_last_cell_of_the_largest_board)
{
    struct board board = { .size = 8, .cells = { [7] = 16, [63] = 16 } };
    struct slide slide = board_slide(&board, DIR_DOWN);

    assert_int_equal(slide.gain, 131072);
    assert_int_equal(slide.merged, UINT64_C(1) << 63);
    assert_int_equal(board_top_tile(&board), 131072);
}

TEST(the_end_of_a_row_does_not_touch_the_next_row)
{
    struct board board = board_of("2,4,8/8,16,32/32,64,128");
    assert_true(board_stuck(&board));
}

TEST(boards_are_equal_by_size_and_cells)
{
    struct board small = { .size = 3 }, large = { .size = 4 }, other = small;

    assert_false(board_equal(&small, &large));
    other.cells[9] = 1;
    assert_true(board_equal(&small, &other));
    other.cells[8] = 1;
    assert_false(board_equal(&small, &other));
}

TEST(a_slide_keeps_the_sum_and_agrees_with_the_model)
{
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            struct board before = random_board(seed), after = before;
            struct model model = model_of(&before);
            struct slide slide = board_slide(&after, direction);

            if (tile_sum(&after) != tile_sum(&before) ||
                slide.moved != model_slide(&model, direction) || !model_shows(&model, &after) ||
                slide.gain != model.score)
                fail_msg("%s in direction %d", cells_of(&before), direction);
        }
    }
}

TEST(the_four_directions_agree_under_rotation)
{
    static const enum direction clockwise[] = { DIR_UP, DIR_RIGHT, DIR_DOWN };

    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        struct board board = random_board(seed), expected = board;
        uint32_t gain = board_slide(&expected, DIR_LEFT).gain;

        for (size_t i = 0; i < COUNT_OF(clockwise); i++) {
            struct board slid = board = turned_clockwise(&board);
            expected = turned_clockwise(&expected);
            if (board_slide(&slid, clockwise[i]).gain != gain || !board_equal(&slid, &expected))
                fail_msg("%s in direction %d", cells_of(&board), clockwise[i]);
        }
    }
}

TEST(stuck_agrees_with_trying_every_move)
{
    struct board empty = { .size = 4 };
    int stuck = 0;

    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        struct board board = random_board(seed);
        struct model model = model_of(&board);

        if (board_stuck(&board) != model_stuck(&model))
            fail_msg("%s", cells_of(&board));
        stuck += board_stuck(&board);
    }
    assert_in_range(stuck, 100, BOARDS / 2);
    assert_true(board_stuck(&empty));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merges_start_at_the_wall_and_are_not_greedy),
        cmocka_unit_test(each_direction_has_its_wall),
        cmocka_unit_test(the_largest_tile_forms_in_the_last_cell_of_the_largest_board),
        cmocka_unit_test(the_end_of_a_row_does_not_touch_the_next_row),
        cmocka_unit_test(boards_are_equal_by_size_and_cells),
        cmocka_unit_test(a_slide_keeps_the_sum_and_agrees_with_the_model),
        cmocka_unit_test(the_four_directions_agree_under_rotation),
        cmocka_unit_test(stuck_agrees_with_trying_every_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
