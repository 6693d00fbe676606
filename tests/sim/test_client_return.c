/* The client when its link fails: how it comes back, and what it makes of all that it missed. */
#include "tests/sim/ada.h"

static void loses_her_link(void)
{
    ada.cut_off = true;
    peer_drop(ada.peer);
    waits(6000);
}

static void comes_back(void)
{
    ada.cut_off = false;
    waits(4500);
    assert_int_equal(ada.client.state, CLIENT_SEATED);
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
    struct peer *bob = joins_bob();

    waits(30000);
    assert_int_equal(ada.dials, 1);
    sim_advance_ms(7000);
    asks(bob, "SCORES", "SCORES present=1");
    waits(1000);
    asks(bob, "SCORES", "SCORES present=2");
}

TEST(a_terminal_whose_welcome_is_lost_gets_the_same_seat)
{
    struct peer *host = seated("JOIN host");

    guest_fini(&ada);
    ada = (struct guest){ .hears_late = true };
    guest_start(&ada, (struct client_config){ "ada", DEFAULT_ROOM, .secret = { 7, 7 } });
    waits(100);
    peer_drop(ada.peer);
    ada.hears_late = false;
    ada.peer->taken = ada.peer->received.len;
    waits(1000);
    assert_int_equal(ada.client.state, CLIENT_SEATED);
    assert_string_equal(view->name, "ada");
    asks(host, "SCORES", "SCORES players=2");
}

TEST(the_terminal_renames_and_joins_under_that_name_after_a_restart)
{
    joins();
    presses("rAda L\n");
    assert_true(view->renamed);
    sim_restart(true, 0);
    waits(3000);
    assert_int_equal(ada.client.state, CLIENT_SEATED);
    assert_string_equal(view->name, "Ada L");
}

TEST(she_is_ready_again_after_a_blip_unless_the_rules_have_changed)
{
    struct peer *bob = joins_bob();

    presses(" ");
    loses_her_link();
    comes_back();
    asks(bob, "SCORES", "SCORES ready=1");

    loses_her_link();
    asks(bob, "SET target=64", "OK");
    comes_back();
    asks(bob, "SCORES", "SCORES ready=0");

    ada.cut_off = true;
    presses(" "); /* it never gets there */
    loses_her_link();
    comes_back();
    asks(bob, "SCORES", "SCORES ready=1");
}

TEST(she_is_told_of_a_key_that_the_link_lost)
{
    races_bob();
    ada.cut_off = true;
    presses("gy");
    loses_her_link();
    comes_back();
    assert_contains(view->notice, "press it again");

    view_notify(&ada.client.view, "", 0);
    loses_her_link();
    presses("d");
    comes_back();
    assert_lacks(view->notice, "press it again");

    loses_her_link();
    presses("g");
    comes_back();
    assert_contains(view->notice, "press it again");
}

TEST(removed_while_her_link_was_down_she_does_not_come_back_by_herself)
{
    struct peer *bob = joins_bob();

    loses_her_link();
    asks(bob, "KICK 2", "OK");
    ada.cut_off = false;
    waits(4500);
    assert_true(ada.client.state == CLIENT_DONE && ada.client.seat_gone);
    asks(bob, "SCORES", "SCORES players=1");
}

TEST(a_finish_that_she_missed_is_learnt_and_her_tiles_are_verified)
{
    sim.hub.config.rules.target = 8;
    struct peer *bob = races_bob();

    presses("da");
    loses_her_link();
    plays(bob, TO_EIGHT);
    comes_back();
    assert_int_equal(her_page(), PAGE_RESULT);
    assert_string_equal(view->result.winner.name, "bob");
    assert_true(view->result.finding.verdict == VERDICT_FAIR && view->result.finding.moves == 2);
    assert_int_equal(view->result.table.count, 2);
}

TEST(her_win_is_not_shown_after_a_whole_race_that_she_missed)
{
    sim.hub.config.rules.target = 8;
    struct peer *bob = races_bob();

    presses("daw");
    assert_int_equal(view->result.winner.id, view->result.own_id);
    loses_her_link();
    race_won_by(bob, bob);
    comes_back();
    assert_true(her_page() == PAGE_RESULT && view->result.race == 2);
    assert_string_equal(view->result.winner.name, "bob");
    assert_int_equal(view->result.finding.verdict, VERDICT_UNKNOWN);
}

TEST(she_learns_the_winner_if_she_came_back_while_the_rest_finished)
{
    sim.hub.config.rules.finish_s = 60;
    sim.hub.config.rules.target = 8;
    struct peer *bob = races_bob();

    loses_her_link();
    plays(bob, TO_EIGHT);
    comes_back();
    presses("daw");
    assert_string_equal(view->result.winner.name, "bob");
    assert_int_equal(view->result.winner.ms, 6000);
    assert_int_equal(view->result.table.rows[1].won_ms, 10500);
    assert_true(view->races_ended == 1 && view->result.finding.verdict == VERDICT_FAIR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(
            a_dead_link_is_noticed_and_without_draws_keys_pressed_meanwhile_are_not_played),
        CONVERSATION(it_comes_back_after_a_restart_and_gives_up_in_the_end),
        CONVERSATION(patience_does_not_run_out_on_a_server_that_is_frozen),
        CONVERSATION(a_seat_is_not_lost_to_its_own_earlier_attempt_to_resume),
        CONVERSATION(a_client_that_has_stopped_is_shown_as_away_and_an_idle_one_is_not),
        CONVERSATION(a_terminal_whose_welcome_is_lost_gets_the_same_seat),
        CONVERSATION(the_terminal_renames_and_joins_under_that_name_after_a_restart),
        CONVERSATION(she_is_ready_again_after_a_blip_unless_the_rules_have_changed),
        CONVERSATION(she_is_told_of_a_key_that_the_link_lost),
        CONVERSATION(removed_while_her_link_was_down_she_does_not_come_back_by_herself),
        CONVERSATION(a_finish_that_she_missed_is_learnt_and_her_tiles_are_verified),
        CONVERSATION(her_win_is_not_shown_after_a_whole_race_that_she_missed),
        CONVERSATION(she_learns_the_winner_if_she_came_back_while_the_rest_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
