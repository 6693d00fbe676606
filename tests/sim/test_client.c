/* The client's logic against the real server's: getting a seat, and playing by keys. */
#include "tests/sim/ada.h"

TEST(a_race_is_played_by_keys_and_its_tiles_are_verified)
{
    sim.hub.config.rules.target = 8;
    races();
    presses("DhW");
    assert_string_equal(view->result.winner.name, "ada");
    assert_int_equal(view->result.finding.verdict, VERDICT_FAIR);
    assert_int_equal(view->result.finding.moves, 3);
    presses("dddd");
    assert_int_equal(view->rules.target, 8); /* late moves do not turn the settings */
}

TEST(no_single_key_throws_a_board_away)
{
    races();
    for (int key = 1; key < 128; key++)
        presses((char[]){ (char)key, 'n', '\0' });
    assert_true(view_in_play(view) && ada.client.state == CLIENT_SEATED);

    uint32_t moves = view->game.moves;
    presses("qwysy"); /* a move puts the question away, and is made */
    assert_true(view->game.moves > moves && ada.client.state == CLIENT_SEATED);
    presses("qy");
    assert_true(ada.client.state == CLIENT_DONE && ada.client.seat_gone);
}

TEST(a_password_is_asked_for_until_it_is_right)
{
    sim.hub.config.password = "sesame";
    joins();
    presses("barley\n");
    assert_string_equal(ada.client.trouble, "That password is wrong");
    presses("sesamq\x7f"
            "e\n");
    assert_int_equal(ada.client.state, CLIENT_SEATED);
}

TEST(it_waits_a_closed_race_out_under_its_name_and_plays_the_next)
{
    sim.hub.config.rules.closed = true;
    struct peer *bob = seated("JOIN bob");

    start_race(bob);
    joins();
    assert_true(view->phase == PHASE_RACING && !view_has_stake(view));
    asks(bob, "SCORES", "SCORES");
    hears_later(bob, "ROW name=ada state=waiting next=1");
    asks(bob, "STOP", "OK");
    start_race(bob);
    waits(0);
    assert_true(view_in_play(view));
}

TEST(late_keys_neither_quit_nor_ready_nor_put_the_result_away)
{
    sim.hub.config.rules.target = 8;
    struct peer *bob = races_bob();

    presses("q");
    plays(bob, TO_EIGHT);
    waits(0);
    for (int i = 0; i < 10; i++) {
        presses("yq \t\nd");
        waits(600);
    }
    assert_int_equal(ada.client.state, CLIENT_SEATED);
    assert_int_equal(her_page(), PAGE_RESULT);
    assert_int_equal(has_said("READY") + has_said("START"), 0);
    waits(400);
    presses(" ");
    assert_true(view->ready);
}

TEST(on_azerty_q_asks_first_even_long_after_the_race)
{
    sim.hub.config.rules.target = 8;
    struct peer *bob = races_bob();

    presses("z");
    plays(bob, TO_EIGHT);
    waits(5000);
    presses("qqqy"); /* these are moves on the warm-up board */
    presses("\033");
    assert_int_equal(ada.client.state, CLIENT_SEATED);
    presses("y");
    assert_int_equal(ada.client.state, CLIENT_DONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_race_is_played_by_keys_and_its_tiles_are_verified),
        CONVERSATION(no_single_key_throws_a_board_away),
        CONVERSATION(a_password_is_asked_for_until_it_is_right),
        CONVERSATION(it_waits_a_closed_race_out_under_its_name_and_plays_the_next),
        CONVERSATION(late_keys_neither_quit_nor_ready_nor_put_the_result_away),
        CONVERSATION(on_azerty_q_asks_first_even_long_after_the_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
