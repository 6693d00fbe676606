/* Draws that are dealt ahead. docs/protocol.md has the first ones of the seed "demo". */
#include "tests/sim/talk.h"

static struct peer *asking_for_draws(const char *join)
{
    struct peer *peer = seated(join);

    asks(peer, "DRAWS", "OK");
    return peer;
}

TEST(the_window_comes_with_the_board_and_then_one_draw_for_each_move)
{
    sim.hub.config.rules.ahead = 2;
    sim.hub.config.countdown_ms = 1000;
    struct peer *ada = asking_for_draws("JOIN ada");

    says(ada, "START");
    says(ada, "DRAWS");
    assert_lacks(unread_by(ada), "DRAW");
    sim_advance_ms(1000);
    hears(ada, "GO");
    hears(ada, "BOARD moves=0");
    assert_contains(message_text(hears(ada, "DRAW life=1 n=2 tile=2"), "order"), "4,11,3,1,");
    hears(ada, "DRAW life=1 n=3");
    hears_nothing(ada);

    unsigned writes = ada->writes;
    asks(ada, "MOVE right", "BOARD moves=1 spawn=4");
    hears(ada, "DRAW n=4");
    assert_int_equal(ada->writes, writes + 1);
    plays(ada, "left");
    hears(ada, "DRAW n=5");
    asks(ada, "DRAWS off", "OK");
    plays(ada, "up");
    hears_nothing(ada);
}

TEST(a_resumed_seat_that_asks_gets_its_window_again)
{
    sim.hub.config.rules.ahead = 1;
    struct peer *ada = asking_for_draws("JOIN ada");

    start_race(ada);
    plays(ada, "right");
    ada = resumed(ada);
    assert_lacks(unread_by(ada), "DRAW");
    asks(ada, "DRAWS maybe", "ERR code=bad-value key=on");
    asks(ada, "DRAWS", "OK");
    hears(ada, "DRAW n=3");
    hears_nothing(ada);
}

TEST(a_blocked_move_and_a_stuck_board_bring_no_draw_and_a_retry_brings_its_own)
{
    start_from(NEARLY_STUCK);
    struct peer *ada = asking_for_draws("JOIN ada");

    start_race(ada);
    asks(ada, "MOVE left", "BOARD moved=0");
    hears_nothing(ada);
    asks(ada, "MOVE right", "BOARD state=stuck");
    hears_nothing(ada);
    asks(ada, "RETRY", "BOARD life=2");
    hears(ada, "DRAW life=2 n=2");
    hears_later(ada, "DRAW life=2 n=33");
    hears_nothing(ada);
}

TEST(watchers_get_none_and_nobody_does_with_ahead_0)
{
    struct peer *ada = asking_for_draws("JOIN ada"), *eve = asking_for_draws("WATCH");

    says(ada, "START");
    says(ada, "STOP");
    asks(ada, "SET ahead=65", "ERR code=bad-value key=ahead");
    says(ada, "SET ahead=0");
    says(ada, "START");
    says(ada, "MOVE right");
    assert_lacks(unread_by(ada), "DRAW");
    assert_lacks(unread_by(eve), "DRAW");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(the_window_comes_with_the_board_and_then_one_draw_for_each_move),
        CONVERSATION(a_resumed_seat_that_asks_gets_its_window_again),
        CONVERSATION(a_blocked_move_and_a_stuck_board_bring_no_draw_and_a_retry_brings_its_own),
        CONVERSATION(watchers_get_none_and_nobody_does_with_ahead_0),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
