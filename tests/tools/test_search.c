/* The packed board against the plain one: its tables, its slides, and the search on it. */
#include "client/tools/bot/cost.h"
#include "client/tools/bot/expectimax.h"
#include "client/tools/bot/packed.h"
#include "client/tools/bot/search.h"
#include "tests/unit/support/check.h"

enum { POWER_MAX = 14 }; /* two of the next would make a tile that four bits cannot hold */

/* From nearly empty to full, and from few kinds of tile to many. */
static struct board random_board(uint64_t seed, uint32_t power_max)
{
    struct dice dice = { seed };
    struct board board = { .size = PACKED_SIZE };
    uint32_t kinds = 1 + dice_roll(&dice, power_max), gaps_one_in = 2 + dice_roll(&dice, 20);

    for (int i = 0; i < PACKED_CELLS; i++)
        if (i == 0 || !dice_one_in(&dice, gaps_one_in))
            board.cells[i] = 1 + dice_roll(&dice, kinds);
    return board;
}

static void check_slides_and_cost(const struct board *board)
{
    uint64_t packed = packed_from_board(board), slid[DIRECTIONS];

    packed_slide(packed, slid);
    for (enum direction direction = DIR_LEFT; direction <= DIR_DOWN; direction++) {
        struct board expected = *board, actual = packed_to_board(slid[direction]);
        assert_int_equal(slid[direction] != packed, board_slide(&expected, direction).moved);
        assert_true(board_equal(&actual, &expected));
    }
    assert_int_equal(packed_cost(packed), cost_of_board(board));
}

TEST(every_row_and_column_slides_and_costs_as_on_a_plain_board)
{
    for (uint64_t row = 0; row < PACKED_ROWS; row++) {
        uint64_t packed = row << 16 * (row % PACKED_SIZE);
        struct board across = packed_to_board(packed);
        struct board down = packed_to_board(packed_transpose(packed));

        if (packed_holds(packed, POWER_MAX + 1))
            continue;
        check_slides_and_cost(&across);
        check_slides_and_cost(&down);
    }
}

TEST(whole_boards_slide_and_count_as_plain_ones)
{
    for (uint64_t seed = 0; seed < 20000; seed++) {
        struct board board = random_board(seed, POWER_MAX);
        uint64_t packed = packed_from_board(&board);
        uint8_t power = 1 + seed % POWER_MAX;

        check_slides_and_cost(&board);
        assert_int_equal(packed_count(packed_free_cells(packed)), board_free_cells(&board));
        assert_int_equal(packed_holds(packed, power), !!memchr(board.cells, power, PACKED_CELLS));
    }
}

TEST(both_searches_look_at_as_much_and_choose_alike)
{
    for (uint64_t seed = 0; seed < 2000; seed++) {
        struct board board = random_board(seed, 11);
        int depth = seed % 50 ? (int)(seed % 3) : 3;
        long plain_effort = 0, packed_effort = 0;
        struct choice plain = expectimax(&board, depth, &plain_effort);
        struct choice packed = expectimax_packed(packed_from_board(&board), depth, &packed_effort);

        assert_int_equal(packed.direction, plain.direction);
        assert_true(packed.cost == plain.cost);
        assert_int_equal(packed_effort, plain_effort);
    }
}

TEST(tiles_too_large_to_pack_are_still_played)
{
    struct board board = board_of("32768,32768,4,2/2,4,8,16/4,8,16,32/8,16,32,131072");
    struct board light = board_of("32768,16384,4,2/2,4,8,16/4,8,16,32/8,16,32,0");

    assert_false(packed_suits(&board, 0));
    assert_true(packed_suits(&light, 5));
    assert_true(board_slide(&board, search_move(&board, SKILL_HARD)).moved);
    assert_int_equal(board_free_cells(&board), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_and_column_slides_and_costs_as_on_a_plain_board),
        cmocka_unit_test(whole_boards_slide_and_count_as_plain_ones),
        cmocka_unit_test(both_searches_look_at_as_much_and_choose_alike),
        cmocka_unit_test(tiles_too_large_to_pack_are_still_played),
    };

    packed_prepare();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
