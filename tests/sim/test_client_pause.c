/* The client while its board must wait: for a pause to end, or a handicap. */
#include "tests/sim/ada.h"

TEST(a_pause_stops_the_clock_and_keeps_the_moves_that_were_refused)
{
    sim.hub.config.rules.target = 8;
    struct peer *bob = races_bob();

    sim.hub.config.countdown_ms = 3000;
    presses("d");
    waits(2000);
    ada.speaks_late = true;
    presses("a");
    asks(bob, "PAUSE", "OK");
    ada.speaks_late = false;
    waits(60000);
    presses("w");
    assert_true(!view_can_move(view) && view_has_stake(view));
    assert_int_equal(view_clock_ms(view, hub_now(&sim.hub)), 2000);
    asks(bob, "PAUSE no", "OK");
    waits(2900);
    assert_true(view->resume_ms && !view_can_move(view));
    waits(1100);
    assert_true(view_can_move(view) && view->game.moves == 2);
    assert_int_equal(view_clock_ms(view, hub_now(&sim.hub)), 3000);
    presses("w");
    assert_true(view->result.finding.verdict == VERDICT_FAIR && view->result.finding.moves == 3);
}

TEST(the_host_pauses_and_calls_a_race_off)
{
    races();
    presses("dp");
    assert_true(view->paused);
    presses("p");
    assert_true(view_can_move(view));
    presses("cy");
    assert_true(view->result.reason == END_CANCELLED && !view_table(view)->races);
}

TEST(a_handicap_is_set_by_keys_and_waited_out)
{
    joins();
    presses("sssddda\n");
    assert_true(view->own_start_ms == 10000 && view_has_stake(view));
    presses("d");
    waits(9900);
    assert_false(view_in_play(view));
    waits(100);
    assert_true(view_can_move(view) && view->game.moves == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_pause_stops_the_clock_and_keeps_the_moves_that_were_refused),
        CONVERSATION(the_host_pauses_and_calls_a_race_off),
        CONVERSATION(a_handicap_is_set_by_keys_and_waited_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
