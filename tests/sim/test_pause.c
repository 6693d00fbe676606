/* Boards that must wait: for a pause to end, or a handicap. */
#include "tests/sim/talk.h"

TEST(a_pause_stops_every_clock_and_hides_the_boards)
{
    sim.hub.config.rules.time_limit_s = 100;
    sim.hub.config.countdown_ms = 3000;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");

    asks(ada, "PAUSE", "ERR code=wrong-phase");
    asks(bob, "DRAWS", "OK");
    start_race(ada, bob);
    hangs_up(cy);
    sim_advance_ms(10000);
    asks(bob, "PAUSE", "ERR code=not-allowed");
    asks(ada, "PAUSE", "OK");
    hears(bob, "ROOM phase=racing paused=1 ms=10000");
    asks(bob, "MOVE right", "ERR code=wrong-phase");
    asks(bob, "BOARD", "ERR code=wrong-phase");
    sim_advance_ms(1800000);
    asks(bob, "SCORES", "SCORES ms=10000 people=3");
    says(bob, "DRAWS");
    const char *heard = unread_by(bob);
    assert_lacks(heard, "cells=");
    assert_lacks(heard, "DRAW");

    asks(ada, "PAUSE no", "OK");
    hears(bob, "COUNTDOWN ms=3000");
    asks(bob, "MOVE right", "ERR code=wrong-phase");
    sim_advance_ms(3000);
    hears(bob, "ROOM phase=racing paused=\"\"");
    hears(bob, "GO race=1 ms=10000");
    hears(bob, "BOARD moves=0");
    hears(bob, "DRAW n=2");
    sim_advance_ms(49999);
    asks(bob, "SCORES", "SCORES people=3");
    sim_advance_ms(40001);
    hears_later(bob, "END reason=time ms=100000");
}

TEST(pausing_again_calls_the_countdown_off)
{
    sim.hub.config.countdown_ms = 3000;
    struct peer *ada = seated("JOIN ada");

    start_race(ada);
    says(ada, "PAUSE");
    says(ada, "PAUSE no");
    asks(ada, "PAUSE", "OK");
    hears(ada, "ROOM paused=1");
    sim_advance_ms(5000);
    hears_nothing(ada);
}

TEST(a_pause_outlives_a_restart)
{
    struct peer *ada = seated("JOIN ada");

    start_race(ada);
    sim_advance_ms(700);
    plays(ada, "right");
    says(ada, "PAUSE");
    sim_restart(true, 5000);
    sim_advance_ms(600000);
    ada = resumed(ada);
    hears_later(ada, "GO ms=700 paused=1");
    hears_nothing(ada);
    says(ada, "PAUSE off");
    hears_later(ada, "BOARD moves=1");
    plays(ada, "left");
    says(ada, "STOP");
    assert_record_is_whole();
}

TEST(a_pause_that_everybody_has_left_ends_by_itself)
{
    struct peer *ada = seated("JOIN ada");

    start_race(ada);
    says(ada, "PAUSE");
    hangs_up(ada);
    sim_advance_ms(PAUSE_MAX_MS + 59999);
    assert_int_equal(sim.hub.seats, 1);
    sim_advance_ms(1);
    assert_int_equal(sim.hub.seats, 0);
}

TEST(a_handicap_is_a_later_start_that_everyone_sees)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    seated("WATCH");
    asks(bob, "HANDICAP 1 seconds=5", "ERR code=not-allowed");
    asks(ada, "HANDICAP 3 seconds=5", "ERR code=bad-value key=id");
    asks(ada, "HANDICAP 2 seconds=601", "ERR code=bad-value key=seconds");
    asks(ada, "HANDICAP 2 seconds=5", "OK");
    asks(bob, "QUIT", "BYE");
    bob = seated("JOIN bob");
    asks(bob, "DRAWS", "OK");
    says(ada, "START");
    hears(bob, "GO ms=0 wait_ms=5000");
    hears_nothing(bob);
    asks(ada, "SCORES", "SCORES");
    hears_later(ada, "ROW name=bob state=racing handicap=5");

    sim_advance_ms(4000);
    says(ada, "PAUSE");
    sim_advance_ms(4000);
    says(ada, "PAUSE no");
    hears_later(bob, "GO ms=4000 wait_ms=1000");
    sim_advance_ms(999);
    asks(bob, "MOVE right", "ERR code=wrong-phase");
    sim_advance_ms(1);
    hears(bob, "BOARD moves=0");
    hears(bob, "DRAW n=2");
    asks(bob, "MOVE right", "BOARD moves=1");
    says(ada, "STOP");
    assert_record_is_whole();
}

TEST(a_move_that_is_typed_early_waits_for_the_handicap)
{
    struct peer *ada = typist();

    says(ada, "JOIN ada");
    says(ada, "HANDICAP 1 seconds=2");
    types(ada, BYTES("START\nd\n"));
    assert_contains(unread_by(ada), "# You have a handicap. Your board comes in 0:02.");
    sim_advance_ms(2000);
    hears(ada, "BOARD moves=0");
    hears(ada, "BOARD moves=1");
}

TEST(the_automatic_handicap_makes_the_quicker_player_wait_for_the_difference)
{
    static const char *const directions[] = { "left", "down", "right", "down" };
    struct peer *quick = seated("JOIN quick"), *slow = seated("JOIN slow");

    asks(quick, "SET auto_handicap=1 target=256", "OK");
    asks(quick, "HANDICAP 2 seconds=5", "ERR code=not-allowed");
    seated("JOIN idle");
    start_race(quick, slow);
    for (size_t tick = 0; tick < 80; tick++) {
        sim_advance_ms(250);
        says(quick, "MOVE %s", directions[tick % 4]);
        if (tick % 2)
            says(slow, "MOVE %s", directions[tick / 2 % 4]);
    }
    says(quick, "STOP");

    /* At two moves a second 256 takes about a minute, and at four half of that. */
    asks(slow, "SCORES", "SCORES");
    assert_in_range(message_number(hears(slow, "ROW name=quick"), "handicap"), 24, 36);
    hears(slow, "ROW name=slow handicap=\"\"");
    hears(slow, "ROW name=idle handicap=\"\"");

    /* Joining again in the race sheds none of it. */
    start_race(quick);
    says(quick, "QUIT");
    quick = caller();
    says(quick, "JOIN quick");
    assert_in_range(message_number(hears_later(quick, "GO"), "wait_ms"), 24000, 36000);
    says(slow, "STOP");
    says(slow, "SET auto_handicap=0");
    asks(slow, "SCORES", "SCORES");
    hears_later(slow, "ROW name=quick handicap=\"\"");
}

TEST(a_race_is_not_abandoned_while_someone_waits_for_their_start)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    asks(ada, "HANDICAP 1 seconds=100", "OK");
    start_race(ada, bob);
    plays(bob, "right", "left");
    sim_advance_ms(159999);
    asks(bob, "STOP", "ERR code=not-allowed");
    sim_advance_ms(1);
    asks(bob, "STOP", "OK");
}

TEST(a_move_that_waits_for_a_handicap_goes_on_when_another_seat_is_given)
{
    struct peer *ada = seated("JOIN ada"), *gone = seated("JOIN gone"), *cy = typist();

    says(cy, "JOIN cy");
    asks(ada, "HANDICAP 3 seconds=100", "OK");
    start_race(ada);
    hangs_up(gone);
    says(cy, "right");
    asks(ada, "GIVE 2 to=3", "OK");
    hears_later(cy, "BOARD moves=1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_pause_stops_every_clock_and_hides_the_boards),
        CONVERSATION(pausing_again_calls_the_countdown_off),
        CONVERSATION(a_pause_outlives_a_restart),
        CONVERSATION(a_pause_that_everybody_has_left_ends_by_itself),
        CONVERSATION(a_handicap_is_a_later_start_that_everyone_sees),
        CONVERSATION(a_move_that_is_typed_early_waits_for_the_handicap),
        CONVERSATION(the_automatic_handicap_makes_the_quicker_player_wait_for_the_difference),
        CONVERSATION(a_race_is_not_abandoned_while_someone_waits_for_their_start),
        CONVERSATION(a_move_that_waits_for_a_handicap_goes_on_when_another_seat_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
