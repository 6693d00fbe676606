/* Moves that are shown before their answers: through stalls, cuts and kills each counts once. */
#include "tests/sim/ada.h"

#define ROUND "dasw"

/* Once all is quiet, the server holds the board that was shown, and nothing was taken back. */
static void server_comes_to_agree(void)
{
    struct game shown = view->game;

    ada.cut_off = ada.hears_late = ada.speaks_late = false;
    waits(5000);
    assert_int_equal(ada.client.state, CLIENT_SEATED);
    assert_true(game_equal(&shown, &view->game));
    assert_int_equal(ada.corrections, 0);

    const struct row *row = table_find(&view->table, view->id);
    assert_true(row->life == shown.life && row->moves == shown.moves);
    assert_true(board_equal(&row->board, &shown.board));
}

static void races_on_a_large_board(void)
{
    sim.hub.config.rules.size = 8;
    races();
}

TEST(a_move_is_shown_with_its_new_tile_before_the_server_has_it)
{
    races();
    ada.speaks_late = true;
    presses("da");
    assert_board(&view->game.board, "0,0,0,2/4,0,0,0/4,0,0,0/0,0,0,0");
    assert_true(view->game.score == 4 && view->turn.spawn == 3 && view->turn.slide.merged);
    server_comes_to_agree();
}

TEST(without_draws_a_move_is_shown_when_its_answer_comes)
{
    sim.hub.config.rules.ahead = 0;
    races();
    ada.hears_late = true;
    presses("daw");
    waits(1000);
    assert_int_equal(view->game.moves, 0);
    assert_false(client_is_held_up(&ada.client, hub_now(&sim.hub)));
    ada.hears_late = false;
    waits(0);
    assert_int_equal(view->game.score, 12);
}

TEST(only_the_server_announces_a_winner)
{
    sim.hub.config.rules.target = 8;
    races();
    ada.speaks_late = true;
    presses("dawdas");
    assert_true(view->game.moves == 3 && view->state == RACER_RACING && !view->result.known);
    ada.speaks_late = false;
    waits(0);
    assert_string_equal(view->result.winner.name, "ada");
    assert_int_equal(has_said("MOVE"), 3);
}

TEST(moves_count_once_whichever_of_them_got_through_before_a_cut)
{
    races_on_a_large_board();
    presses(ROUND);
    ada.hears_late = true;
    presses(ROUND); /* these reach the server, but their answers are lost */
    ada.cut_off = true;
    presses(ROUND);
    waits(8000);
    assert_int_not_equal(ada.client.state, CLIENT_SEATED);
    presses(ROUND);
    assert_int_equal(view->game.moves, 16);
    server_comes_to_agree();
    presses("ey");
    assert_true(view->result.finding.moves == 16 && !view->result.finding.unchecked);
}

/* Leaves the record as it was when it had `len` bytes, as a kill may. */
static void server_is_killed_back_to(size_t len)
{
    sim.records->text.len = len;
    sim_restart(true, 1000);
}

TEST(moves_that_a_killed_server_lost_are_sent_again)
{
    races_on_a_large_board();
    presses(ROUND);
    waits(2000);

    size_t len = sim.records->text.len;
    presses(ROUND ROUND);
    waits(2000);
    server_is_killed_back_to(len);
    server_comes_to_agree();
    assert_int_equal(has_said("MOVE"), 12 + 8);
    presses("ey");
    assert_int_equal(view->result.finding.verdict, VERDICT_FAIR);
}

TEST(so_is_a_retry_when_it_comes_back_a_life_earlier)
{
    start_from(NEARLY_STUCK);
    races();
    presses("d");
    waits(2000);

    size_t len = sim.records->text.len;
    presses("rdrd");
    waits(2000);
    assert_true(view->game.life == 3 && view->state == RACER_STUCK);
    server_is_killed_back_to(len);
    server_comes_to_agree();
    assert_int_equal(has_said("RETRY"), 4);
}

TEST(at_the_end_of_the_window_keys_stop_counting)
{
    sim.hub.config.rules.ahead = 6;
    races_on_a_large_board();
    ada.hears_late = true;
    presses(ROUND ROUND);
    waits(1000);
    assert_true(client_is_held_up(&ada.client, hub_now(&sim.hub)));
    presses(ROUND);
    assert_int_equal(view->game.moves, 6);
    server_comes_to_agree();
}

TEST(keys_that_only_outrun_a_quick_link_all_count)
{
    sim.hub.config.rules.ahead = 2;
    races_on_a_large_board();
    ada.hears_late = true;
    presses(ROUND ROUND);
    waits(100);
    ada.hears_late = false;
    waits(0);
    assert_int_equal(view->game.moves, 8);
}

TEST(a_board_that_differs_wins_and_the_moves_behind_it_are_worked_out_again)
{
    races();
    ada.speaks_late = true;
    presses("da");
    is_told("BOARD life=1 moves=1 score=0 state=racing cells=0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,64 "
            "dir=right moved=1 tag=" TAG_STEP);
    assert_board(&view->game.board, "0,0,0,2/0,0,0,0/0,0,0,0/64,0,0,0");
}

TEST(a_refusal_takes_back_all_moves_in_flight_at_once)
{
    races();
    presses("d");

    struct game confirmed = view->game;
    ada.speaks_late = true;
    presses("aws");
    for (int i = 0; i < 3; i++) {
        is_told("ERR code=wrong-phase tag=" TAG_STEP);
        assert_true(game_equal(&view->game, &confirmed));
    }
}

TEST(a_slow_link_is_marked_within_half_a_second_and_no_longer_than_it_lasts)
{
    const struct latency *latency = &ada.client.latency;

    races();
    ada.hears_late = true;
    presses("d");
    waits(160);
    assert_false(latency_is_slow(latency, hub_now(&sim.hub)));
    waits(300);
    assert_true(latency_is_slow(latency, hub_now(&sim.hub)));
    ada.hears_late = false;
    waits(0);
    assert_int_equal(latency->round_trip_ms, 460);
    presses("a");
    assert_false(latency_is_slow(latency, hub_now(&sim.hub)));
}

TEST(a_bot_is_dealt_no_draws)
{
    sim.hub.config.rules.min_players = 1;
    ada.bot = (struct bot){ .moves_per_1000_s = 10000 };
    arrives((struct client_config){ "bot", .bot = true });
    waits(3000);
    assert_true(view->game.moves > 10);
    assert_null(memmem(ada.peer->received.bytes, ada.peer->received.len, " DRAW ", 6));
}

TEST(keys_from_a_stall_do_not_reach_the_next_race)
{
    struct peer *bob = races_bob();

    ada.speaks_late = ada.hears_late = true;
    presses(ROUND ROUND ROUND "gy");
    says(bob, "STOP");
    says(bob, "START");
    ada.speaks_late = ada.hears_late = false;
    waits(0);
    assert_true(view->race == 2 && view->state == RACER_RACING);
    asks(bob, "SCORES", "SCORES");
    hears_later(bob, "ROW name=ada state=racing moves=0");
}

TEST(moves_that_miss_the_end_are_counted_out_loud)
{
    sim.hub.config.rules.size = 8;
    struct peer *bob = races_bob();

    ada.speaks_late = true;
    presses("daw");
    says(bob, "STOP");
    waits(0);
    assert_string_equal(view->notice, "3 moves did not count: the race was over.");
}

TEST(so_are_those_of_a_race_that_ends_behind_a_cut)
{
    sim.hub.config.rules.size = 8;
    struct peer *bob = races_bob();

    ada.hears_late = true;
    presses("da");
    ada.cut_off = true;
    presses("w");
    waits(8000);
    says(bob, "STOP");
    ada.cut_off = ada.hears_late = false;
    waits(2000);
    assert_string_equal(view->notice, "1 move did not count: the race ended meanwhile.");
}

TEST(moves_that_a_pause_refused_count_when_the_race_goes_on)
{
    sim.hub.config.rules.size = 8;
    struct peer *bob = races_bob();

    ada.speaks_late = true;
    presses(ROUND);
    says(bob, "PAUSE");
    ada.speaks_late = false;
    waits(1000);
    says(bob, "PAUSE no");
    server_comes_to_agree();
    assert_int_equal(view->game.moves, 4);
}

TEST(none_slips_past_those_that_the_pause_refused)
{
    sim.hub.config.rules.size = 8;
    struct peer *bob = races_bob();

    ada.hears_late = true;
    says(bob, "PAUSE");
    presses("da");
    says(bob, "PAUSE no");
    presses("ws");
    server_comes_to_agree();
    assert_int_equal(view->game.moves, 4);
    says(bob, "STOP");
    waits(0);
    assert_true(view->result.finding.moves == 4 && !view->result.finding.unchecked);
}

TEST(ready_and_retry_show_at_once_and_a_retry_outlasts_a_cut)
{
    start_from(NEARLY_STUCK);
    joins();
    ada.speaks_late = true;
    presses(" ");
    seated("JOIN bob");
    waits(200);
    assert_true(view->ready);
    ada.speaks_late = false;
    presses("\nd");
    ada.cut_off = true;
    waits(8000);
    presses("rr");
    assert_true(prediction_awaits_retry(&view->prediction));
    ada.cut_off = false;
    waits(2000);
    assert_true(view->game.life == 2 && has_said("RETRY") == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_move_is_shown_with_its_new_tile_before_the_server_has_it),
        CONVERSATION(without_draws_a_move_is_shown_when_its_answer_comes),
        CONVERSATION(only_the_server_announces_a_winner),
        CONVERSATION(moves_count_once_whichever_of_them_got_through_before_a_cut),
        CONVERSATION(moves_that_a_killed_server_lost_are_sent_again),
        CONVERSATION(so_is_a_retry_when_it_comes_back_a_life_earlier),
        CONVERSATION(at_the_end_of_the_window_keys_stop_counting),
        CONVERSATION(keys_that_only_outrun_a_quick_link_all_count),
        CONVERSATION(a_board_that_differs_wins_and_the_moves_behind_it_are_worked_out_again),
        CONVERSATION(a_refusal_takes_back_all_moves_in_flight_at_once),
        CONVERSATION(a_slow_link_is_marked_within_half_a_second_and_no_longer_than_it_lasts),
        CONVERSATION(a_bot_is_dealt_no_draws),
        CONVERSATION(keys_from_a_stall_do_not_reach_the_next_race),
        CONVERSATION(moves_that_miss_the_end_are_counted_out_loud),
        CONVERSATION(so_are_those_of_a_race_that_ends_behind_a_cut),
        CONVERSATION(moves_that_a_pause_refused_count_when_the_race_goes_on),
        CONVERSATION(none_slips_past_those_that_the_pause_refused),
        CONVERSATION(ready_and_retry_show_at_once_and_a_retry_outlasts_a_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
