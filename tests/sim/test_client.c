/* The client's logic against the real server's: seats, lost links, keys and bots. */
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

TEST(a_result_stands_when_the_next_race_begins_in_the_same_read)
{
    sim.hub.config.rules.target = 8;
    struct peer *bob = seated("JOIN bob");

    joins();
    start_race(bob);
    plays(bob, TO_EIGHT);
    start_race(bob);
    waits(0);
    assert_int_equal(view->result.winner.id, 1);
    asks(bob, "STOP", "OK");
    waits(0);
    assert_int_equal(view->result.winner.id, 0);
}

TEST(a_dead_link_is_noticed_and_without_draws_keys_pressed_meanwhile_are_not_played)
{
    sim.hub.config.rules.ahead = 0;
    races();
    presses("d");
    ada.cut_off = true;
    waits(5000);
    assert_string_equal(ada.client.trouble, "The server does not answer");
    presses("aw");
    waits(20000);
    assert_in_range(ada.dials, 20, 45);
    ada.cut_off = false;
    waits(1000);
    assert_string_equal(ada.client.trouble, "");
    assert_int_equal(view->id, 1);
    assert_board(&view->game.board, "0,0,0,0/2,0,0,2/0,0,0,4/0,0,0,0");
}

TEST(it_comes_back_after_a_restart_and_gives_up_in_the_end)
{
    races();
    presses("da");
    sim_restart(true, 1000);
    waits(1000);
    presses("w");
    assert_int_equal(view->game.score, 12);
    ada.cut_off = true;
    waits(70000);
    assert_int_equal(ada.client.state, CLIENT_DONE);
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

TEST(the_host_turns_every_setting_and_removes_a_player)
{
    joins();
    struct peer *bob = seated("JOIN bob");

    waits(100);
    presses("ssdaasdsddasddda");
    asks(bob, "ROOM", "ROOM target=512 size=5 lives=1 time_limit=60");
    presses("ww");
    for (int i = 0; i < 3; i++)
        controls_press(&ada.controls, &ada.client, 'd', 0); /* faster than any answer */
    presses("x\ty");
    assert_int_equal(view->rules.size, 8);
    hears_later(bob, "BYE code=kicked");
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

TEST(a_bot_wins_a_race_and_leaves_after_its_last)
{
    sim.hub.config.rules = (struct rules){ .size = 4, .target = 128, .min_players = 1 };
    ada.bot = (struct bot){ SKILL_NORMAL, .moves_per_1000_s = 10000, .races = 1 };
    arrives((struct client_config){ "bot", .bot = true });
    waits(30000);
    assert_int_equal(view->result.winner.life.tile, 128);
    assert_in_range(view->result.ms, 5000, 15000);
    assert_int_equal(sim.hub.seats, 0);
}

TEST(a_follower_gets_ready_after_a_person_and_leaves_with_them)
{
    struct peer *bob = seated("JOIN bob");

    ada.bot = (struct bot){ .moves_per_1000_s = 1000, .follows = true };
    arrives((struct client_config){ "bot", .bot = true });
    waits(10000);
    assert_false(view->ready);
    asks(bob, "READY", "OK");
    waits(200);
    hears(bob, "GO");
    asks(bob, "QUIT", "BYE");
    waits(200);
    assert_int_equal(sim.hub.seats, 0);
}

TEST(late_keys_neither_quit_nor_ready_nor_put_the_result_away)
{
    sim.hub.config.rules.target = 8;
    struct peer *bob = seated("JOIN bob");

    joins();
    start_race(bob);
    waits(0);
    presses("q");
    plays(bob, TO_EIGHT);
    waits(0);
    for (int i = 0; i < 10; i++) {
        presses("yq \t\nd");
        waits(600);
    }
    assert_int_equal(ada.client.state, CLIENT_SEATED);
    assert_int_equal(controls_page(&ada.controls, view), PAGE_RESULT);
    assert_int_equal(has_said("READY") + has_said("START"), 0);
    waits(400);
    presses(" ");
    assert_true(view->ready);
}

TEST(on_azerty_q_asks_first_even_long_after_the_race)
{
    sim.hub.config.rules.target = 8;
    struct peer *bob = seated("JOIN bob");

    joins();
    start_race(bob);
    waits(0);
    presses("z");
    plays(bob, TO_EIGHT);
    waits(5000);
    presses("qqqy"); /* these are moves on the warm-up board */
    presses("\033");
    assert_int_equal(ada.client.state, CLIENT_SEATED);
    presses("y");
    assert_int_equal(ada.client.state, CLIENT_DONE);
}

TEST(a_bot_whose_ready_is_refused_pauses_before_it_asks_again)
{
    struct peer *bob = seated("JOIN bob");

    sim.hub.config.countdown_ms = 60000;
    start_race(bob);
    ada.bot = (struct bot){ .moves_per_1000_s = 1000 };
    arrives((struct client_config){ "bot", .bot = true });
    is_told("ROOM phase=later-release race=1");
    waits(4500);
    assert_int_equal(has_said("READY"), 5);
}

TEST(a_follower_waits_out_the_grace_time_of_a_person_who_is_away)
{
    struct peer *bob = seated("JOIN bob");

    ada.bot = (struct bot){ .moves_per_1000_s = 1000, .follows = true };
    arrives((struct client_config){ "bot", .bot = true });
    start_race(bob);
    hangs_up(bob);
    waits(sim.hub.config.grace_ms - 1000);
    assert_true(ada.client.state == CLIENT_SEATED && view_in_play(view));
    waits(2000);
    assert_true(ada.client.state == CLIENT_DONE && ada.client.seat_gone);
}

TEST(patience_does_not_run_out_on_a_server_that_is_frozen)
{
    races();
    presses("da");
    ada.speaks_late = ada.hears_late = true;
    waits(3 * ada.client.config.patience_ms);
    assert_int_not_equal(ada.client.state, CLIENT_DONE);
}

TEST(a_seat_is_not_lost_to_its_own_earlier_attempt_to_resume)
{
    races();
    ada.speaks_late = true;
    waits(14000); /* for long enough that one RESUME is given up */
    ada.speaks_late = false;
    waits(100);
    assert_int_equal(ada.client.state, CLIENT_SEATED);
    says(caller(), "RESUME %s", view->token);
    waits(3000);
    assert_true(ada.client.state == CLIENT_SEATED && view_in_play(view));

    waits(10000);
    says(caller(), "RESUME %s", view->token); /* now it can only be someone else */
    waits(100);
    assert_int_equal(ada.client.state, CLIENT_DONE);
}

TEST(a_client_that_has_stopped_is_shown_as_away_and_an_idle_one_is_not)
{
    struct peer *bob = seated("JOIN bob");

    joins();
    waits(30000);
    assert_int_equal(ada.dials, 1);
    sim_advance_ms(7000);
    asks(bob, "SCORES", "SCORES present=1");
    waits(1000);
    asks(bob, "SCORES", "SCORES present=2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_race_is_played_by_keys_and_its_tiles_are_verified),
        CONVERSATION(a_result_stands_when_the_next_race_begins_in_the_same_read),
        CONVERSATION(
            a_dead_link_is_noticed_and_without_draws_keys_pressed_meanwhile_are_not_played),
        CONVERSATION(it_comes_back_after_a_restart_and_gives_up_in_the_end),
        CONVERSATION(no_single_key_throws_a_board_away),
        CONVERSATION(the_host_turns_every_setting_and_removes_a_player),
        CONVERSATION(a_password_is_asked_for_until_it_is_right),
        CONVERSATION(it_waits_a_closed_race_out_under_its_name_and_plays_the_next),
        CONVERSATION(a_bot_wins_a_race_and_leaves_after_its_last),
        CONVERSATION(a_follower_gets_ready_after_a_person_and_leaves_with_them),
        CONVERSATION(late_keys_neither_quit_nor_ready_nor_put_the_result_away),
        CONVERSATION(on_azerty_q_asks_first_even_long_after_the_race),
        CONVERSATION(a_bot_whose_ready_is_refused_pauses_before_it_asks_again),
        CONVERSATION(a_follower_waits_out_the_grace_time_of_a_person_who_is_away),
        CONVERSATION(patience_does_not_run_out_on_a_server_that_is_frozen),
        CONVERSATION(a_seat_is_not_lost_to_its_own_earlier_attempt_to_resume),
        CONVERSATION(a_client_that_has_stopped_is_shown_as_away_and_an_idle_one_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
