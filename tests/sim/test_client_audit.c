/* "Tiles verified" means it: a server that lies is found out, and an honest one is not accused. */
#include "tests/sim/ada.h"

static enum verdict verdict_at_the_end(void)
{
    presses("ey");
    return view->result.finding.verdict;
}

TEST(a_tile_that_the_seed_did_not_give_is_found_out)
{
    races();
    is_told("BOARD life=1 moves=1 score=0 cells=0,0,0,0/4,0,0,2/0,0,0,4/0,0,0,0 dir=right moved=1");
    assert_int_equal(verdict_at_the_end(), VERDICT_WRONG_TILES);
}

TEST(a_seed_that_was_not_promised_is_found_out)
{
    races();
    is_told("END race=1 reason=stopped "
            "seed=0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef");
    assert_int_equal(view->result.finding.verdict, VERDICT_WRONG_SEED);
}

TEST(a_rewind_must_be_to_a_board_that_was_seen)
{
    races();
    presses("daw");
    is_told("BOARD life=1 moves=1 score=9999 cells=0,0,0,0/2,0,0,2/0,0,0,4/0,0,0,0");
    assert_int_equal(verdict_at_the_end(), VERDICT_WRONG_TILES);

    presses("\ndaw");
    is_told("BOARD life=1 moves=1 score=0 cells=2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,0");
    assert_int_equal(verdict_at_the_end(), VERDICT_WRONG_TILES);

    presses("\ndaw");
    is_told("BOARD life=1 moves=1 score=0 cells=0,0,0,0/2,0,0,2/0,0,0,4/0,0,0,0");
    assert_int_equal(verdict_at_the_end(), VERDICT_FAIR);
}

TEST(a_jump_ahead_must_add_up_and_is_counted_as_unchecked)
{
    races();
    presses("d");
    is_told("BOARD life=1 moves=3 score=9999 cells=8,2,0,2/0,0,0,0/0,0,0,0/0,0,0,0");
    assert_int_equal(verdict_at_the_end(), VERDICT_WRONG_TILES);

    presses("\nd");
    is_told("BOARD life=1 moves=3 score=12 cells=8,2,2,2/0,0,0,0/0,0,0,0/0,0,0,0");
    assert_int_equal(verdict_at_the_end(), VERDICT_WRONG_TILES);

    presses("\nd");
    is_told("BOARD life=1 moves=3 score=12 cells=8,2,0,2/0,0,0,0/0,0,0,0/0,0,0,0");
    assert_int_equal(verdict_at_the_end(), VERDICT_FAIR);
    assert_int_equal(view->result.finding.unchecked, 2);
}

TEST(every_dealt_draw_is_checked_even_if_no_move_took_it)
{
    races();
    presses("da");
    assert_int_equal(verdict_at_the_end(), VERDICT_FAIR);
    assert_int_equal(view->result.finding.draws, 32 + 2);

    presses("\n");
    is_told("DRAW life=1 n=30 tile=2 order=0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15");
    assert_int_equal(verdict_at_the_end(), VERDICT_WRONG_TILES);
}

TEST(a_value_from_a_later_release_costs_only_its_own_setting)
{
    sim.hub.config.rules.size = 5;
    joins();
    is_told("ROOM phase=lobby race=1 host=1 size=5 target=64 boards=team lives=2 "
            "commit=d7f0b37dcbf0e0fb354fab9981606c2c6e33bf92a2174447cc76ff023afcd946");
    assert_true(view->rules.size == 5 && view->rules.target == 64 && view->rules.lives == 2);
    presses("\ndasw");
    assert_int_equal(verdict_at_the_end(), VERDICT_FAIR);
    assert_true(view->result.finding.moves > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_tile_that_the_seed_did_not_give_is_found_out),
        CONVERSATION(a_seed_that_was_not_promised_is_found_out),
        CONVERSATION(a_rewind_must_be_to_a_board_that_was_seen),
        CONVERSATION(a_jump_ahead_must_add_up_and_is_counted_as_unchecked),
        CONVERSATION(every_dealt_draw_is_checked_even_if_no_move_took_it),
        CONVERSATION(a_value_from_a_later_release_costs_only_its_own_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
