/* The client over an evening: results that it missed, the host's keys, matches, pauses, handicaps.
 */
#include "client/screen/screen.h"
#include "proto/sentences.h"
#include "proto/settings.h"
#include "tests/sim/ada.h"

static enum page page(void)
{
    return controls_page(&ada.controls, view);
}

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

/* Bob is the host of a race to 8, which she has joined. */
static struct peer *bob_hosts(void)
{
    sim.hub.config.rules.target = 8;
    struct peer *bob = seated("JOIN bob");

    joins();
    return bob;
}

static void bob_starts(struct peer *bob)
{
    start_race(bob);
    waits(0);
}

TEST(a_finish_that_she_missed_is_learnt_and_her_tiles_are_verified)
{
    struct peer *bob = bob_hosts();

    bob_starts(bob);
    presses("da");
    loses_her_link();
    plays(bob, TO_EIGHT);
    comes_back();
    assert_int_equal(page(), PAGE_RESULT);
    assert_string_equal(view->result.winner.name, "bob");
    assert_true(view->result.finding.verdict == VERDICT_FAIR && view->result.finding.moves == 2);
    assert_int_equal(view->result.table.count, 2);
}

TEST(her_win_is_not_shown_after_a_whole_race_that_she_missed)
{
    struct peer *bob = bob_hosts();

    bob_starts(bob);
    presses("daw");
    assert_int_equal(view->result.winner.id, view->result.own_id);
    loses_her_link();
    start_race(bob);
    plays(bob, TO_EIGHT);
    comes_back();
    assert_true(page() == PAGE_RESULT && view->result.race == 2);
    assert_string_equal(view->result.winner.name, "bob");
    assert_int_equal(view->result.finding.verdict, VERDICT_UNKNOWN);
}

TEST(on_an_older_server_a_stale_result_is_at_least_put_away)
{
    bob_starts(bob_hosts());
    presses("daw");
    is_told("ROOM phase=lobby race=3 host=1");
    assert_int_equal(page(), PAGE_LOBBY);
}

TEST(a_newcomer_gets_the_lobby_and_a_watcher_the_last_result)
{
    sim.hub.config.rules.target = 8;
    struct peer *bob = seated("JOIN bob");

    start_race(bob);
    plays(bob, TO_EIGHT);
    joins();
    assert_true(page() == PAGE_LOBBY && view->result.known && !view->races_ended);
    presses("\t");
    assert_int_equal(page(), PAGE_RESULT);
    arrives((struct client_config){ NULL, .follows_evening = true });
    assert_int_equal(page(), PAGE_RESULT);
}

TEST(a_result_shows_the_best_life_and_not_a_later_one)
{
    joins();
    is_told("RESULT race=1 rows=2");
    is_told("PLACE id=1 state=racing score=0 best=90 tile=2 moves=0 cells=2,2,0/0,0,0/0,0,0 "
            "best_life=1 best_tile=32 best_moves=20 best_cells=32,4,2/4,2,4/2,4,2");
    is_told("PLACE id=2 state=racing score=0 best=50 tile=2 cells=2,2,0/0,0,0/0,0,0");
    assert_true(view->result.table.rows[0].tile == 32 && view->result.table.rows[0].moves == 20);
    assert_board(&view->result.table.rows[0].board, "32,4,2/4,2,4/2,4,2");
    assert_int_equal(view->result.table.rows[1].board.size, 0);
}

TEST(she_is_ready_again_after_a_blip_unless_the_rules_have_changed)
{
    struct peer *bob = bob_hosts();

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

TEST(the_host_turns_the_preset_and_every_setting_below_it)
{
    joins();
    struct peer *bob = seated("JOIN bob");

    presses("d");
    assert_string_equal(preset_words[settings_preset(&view->rules)], "sprint");
    presses("aa");
    assert_string_equal(preset_words[settings_preset(&view->rules)], "survival");
    presses("dsddsdssssdsd");
    asks(bob, "ROOM", "ROOM preset=classic best_of=5 finish=10 auto_handicap=1");
    presses("ss"
            "sa");
    asks(bob, "ROOM", "ROOM size=3 target=256");
    presses("d");
    asks(bob, "ROOM", "ROOM size=4 target=2048");
}

TEST(the_host_hands_over_to_whom_she_picks)
{
    joins();
    seated("JOIN bob");
    seated("JOIN cy");
    seated("JOIN robot bot=1");
    waits(200);
    presses("my");
    assert_int_equal(view->host, 1);
    presses("\t");
    assert_string_equal(ada.controls.question.text, "Make cy the host?  y/n");
    presses("\ty");
    assert_int_equal(view->host, 2);
}

TEST(the_host_gives_an_away_players_board_to_their_new_seat)
{
    joins();
    struct peer *dan = seated("JOIN Dan");

    presses("\n");
    forgets(dan);
    plays(dan, TO_EIGHT);
    hangs_up(dan);
    dan = seated("JOIN Dan");
    waits(200);
    assert_string_equal(question_of_claim(view).text, "Is Dan2 the Dan who is away?  y/n");
    assert_string_equal(question_of_claim(view).cost, "Dan2's board is lost");
    presses("y");
    hears_later(dan, "WELCOME name=Dan");
    hears_later(dan, "BOARD score=12");
}

TEST(a_player_who_is_removed_in_a_race_leaves_every_list)
{
    joins();
    struct peer *rude = seated("JOIN rude");

    seated("JOIN bob");
    presses("\n");
    forgets(rude);
    plays(rude, TO_EIGHT);
    waits(200);
    presses("x\t\ty");
    waits(200);
    assert_true(view->table.count == 2 && view->table.players == 2);
    presses("ey");
    waits(3000);
    assert_true(view->result.table.count == 2 && view_table(view)->count == 2);
    assert_null(table_find_name(&view->result.table, "rude"));
}

TEST(removed_while_her_link_was_down_she_does_not_come_back_by_herself)
{
    struct peer *bob = bob_hosts();

    loses_her_link();
    asks(bob, "KICK 2", "OK");
    ada.cut_off = false;
    waits(4500);
    assert_true(ada.client.state == CLIENT_DONE && ada.client.seat_gone);
    asks(bob, "SCORES", "SCORES players=1");
}

TEST(she_is_told_of_a_key_that_the_link_lost)
{
    bob_starts(bob_hosts());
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

TEST(a_removed_champion_has_no_podium)
{
    sim.hub.config.rules.best_of = 2;
    struct peer *bob = bob_hosts(), *rude = seated("JOIN rude");

    for (int race = 1; race <= 2; race++) {
        bob_starts(bob);
        forgets(rude);
        plays(rude, TO_EIGHT);
        waits(1000);
    }
    assert_int_equal(page(), PAGE_PODIUM);
    asks(bob, "KICK 3", "OK");
    waits(3000);
    assert_int_equal(page(), PAGE_RESULT);
}

TEST(a_reason_from_a_later_release_does_not_change_how_the_race_was_won)
{
    joins();
    is_told("RESULT race=1 reason=goal id=2 name=bob by=target tile=8 moves=3 rows=0");
    assert_contains(sentence_result(&view->result.winner, view->result.reason).text,
                    "bob wins, first to 8");
}

TEST(a_match_ends_on_the_podium_and_the_host_clears_the_table)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.rules.best_of = 3;
    joins();
    seated("JOIN bob");
    for (uint32_t race = 1; race <= 2; race++) {
        presses("\ndaw");
        waits(1000);
        assert_int_equal(view->result.match_race, race);
        assert_int_equal(view_table(view)->entries[0].has.in[SCOPE_MATCH].points, race);
        assert_int_equal(page(), race == 2 ? PAGE_PODIUM : PAGE_RESULT);
    }
    assert_string_equal(view->result.champion.name, "ada");
    presses("\t\t");
    assert_int_equal(page(), PAGE_LOBBY);
    presses("\tcy");
    waits(3000);
    assert_true(page() == PAGE_LOBBY && view_table(view)->count == 0);
}

TEST(a_pause_stops_the_clock_and_keeps_the_moves_that_were_refused)
{
    struct peer *bob = bob_hosts();

    bob_starts(bob);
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

TEST(she_learns_the_winner_if_she_came_back_while_the_rest_finished)
{
    sim.hub.config.rules.finish_s = 60;
    struct peer *bob = bob_hosts();

    bob_starts(bob);
    loses_her_link();
    plays(bob, TO_EIGHT);
    comes_back();
    presses("daw");
    assert_string_equal(view->result.winner.name, "bob");
    assert_int_equal(view->result.winner.ms, 6000);
    assert_int_equal(view->result.table.rows[1].won_ms, 10500);
    assert_true(view->races_ended == 1 && view->result.finding.verdict == VERDICT_FAIR);
}

TEST(a_bot_plays_on_through_a_handicap_a_pause_and_a_finish)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.rules.finish_s = 600;
    struct peer *bob = seated("JOIN bob");

    ada.bot = (struct bot){ SKILL_NORMAL, .moves_per_1000_s = 500 };
    arrives((struct client_config){ "bot", .bot = true });
    asks(bob, "HANDICAP 2 seconds=5", "OK");
    start_race(bob);
    waits(5500);
    asks(bob, "PAUSE", "OK");
    waits(10000);
    assert_int_equal(has_said("MOVE"), 1);
    asks(bob, "PAUSE no", "OK");
    forgets(bob);
    plays(bob, TO_EIGHT);
    waits(120000);
    assert_int_equal(table_find(&view->result.table, 2)->state, RACER_WON);
}

static const struct game *const warm_up = &ada.controls.warm_up.game.player.game;

TEST(a_guest_warms_up_by_moving_and_the_server_hears_nothing)
{
    struct peer *bob = seated("JOIN bob");

    joins();
    assert_true(warm_up_is_open(&ada.controls.warm_up, view));
    presses("wasdwasd");
    struct game before = *warm_up;
    assert_true(before.moves > 0);
    assert_int_equal(has_said("MOVE"), 0);

    /* The race begins at once, under her fingers. */
    start_race(bob);
    waits(0);
    assert_false(warm_up_is_open(&ada.controls.warm_up, view));
    presses("wasd");
    assert_int_equal(has_said("MOVE"), 0);
    waits(500);
    presses("d");
    assert_int_equal(view->game.moves, 1);
    assert_true(game_equal(warm_up, &before));

    /* Nor do keys for the race reach the warm-up, or put the result away. */
    asks(bob, "STOP", "OK");
    waits(0);
    presses("wasd");
    assert_true(game_equal(warm_up, &before));
    assert_int_equal(controls_page(&ada.controls, view), PAGE_RESULT);
    waits(1000);
    presses("wasd");
    assert_true(warm_up->moves > before.moves);
    assert_int_equal(controls_page(&ada.controls, view), PAGE_LOBBY);
}

TEST(the_warm_up_gives_way_to_a_result_and_starts_over_when_stuck)
{
    sim.hub.config.rules.size = 3;
    sim.hub.config.rules.target = 512;
    struct peer *bob = seated("JOIN bob");

    joins();
    start_race(bob);
    waits(0);
    presses("gy");
    assert_false(warm_up_is_open(&ada.controls.warm_up, view));
    for (int i = 0; i < 200; i++)
        presses("wasd");
    assert_true(warm_up_is_open(&ada.controls.warm_up, view) && warm_up->life > 1);
    assert_int_equal(has_said("MOVE") + has_said("RETRY"), 0);
    asks(bob, "STOP", "OK");
    waits(0);
    presses("wasd");
    assert_int_equal(controls_page(&ada.controls, view), PAGE_RESULT);
}

TEST(the_host_needs_a_key_to_warm_up_and_a_new_host_keeps_her_board)
{
    struct peer *bob = seated("JOIN bob");

    joins();
    presses("wd");
    asks(bob, "HOST 2", "OK");
    waits(1000);
    presses("dd");
    assert_int_equal(has_said("SET"), 0);
    presses("ud");
    assert_string_equal(preset_words[settings_preset(&view->rules)], "sprint");
    presses("ud");
    assert_int_equal(has_said("SET"), 1);
}

TEST(a_host_whom_nobody_reaches_is_advised_after_a_minute)
{
    struct screen screen = { &ada.client, view, &ada.controls };

    joins();
    assert_true(lobby_advice_ms(&screen) == NEVER);
    is_told("ADDRESS address=10.0.0.1 port=2048 unreached=1");
    assert_int_equal(lobby_advice_ms(&screen), ada.client.seated_ms + 60000);
    seated("JOIN bob");
    waits(1000);
    assert_true(lobby_advice_ms(&screen) == NEVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_finish_that_she_missed_is_learnt_and_her_tiles_are_verified),
        CONVERSATION(her_win_is_not_shown_after_a_whole_race_that_she_missed),
        CONVERSATION(on_an_older_server_a_stale_result_is_at_least_put_away),
        CONVERSATION(a_newcomer_gets_the_lobby_and_a_watcher_the_last_result),
        CONVERSATION(a_result_shows_the_best_life_and_not_a_later_one),
        CONVERSATION(she_is_ready_again_after_a_blip_unless_the_rules_have_changed),
        CONVERSATION(the_host_turns_the_preset_and_every_setting_below_it),
        CONVERSATION(the_host_hands_over_to_whom_she_picks),
        CONVERSATION(the_host_gives_an_away_players_board_to_their_new_seat),
        CONVERSATION(a_player_who_is_removed_in_a_race_leaves_every_list),
        CONVERSATION(removed_while_her_link_was_down_she_does_not_come_back_by_herself),
        CONVERSATION(she_is_told_of_a_key_that_the_link_lost),
        CONVERSATION(a_removed_champion_has_no_podium),
        CONVERSATION(a_reason_from_a_later_release_does_not_change_how_the_race_was_won),
        CONVERSATION(a_match_ends_on_the_podium_and_the_host_clears_the_table),
        CONVERSATION(a_pause_stops_the_clock_and_keeps_the_moves_that_were_refused),
        CONVERSATION(the_host_pauses_and_calls_a_race_off),
        CONVERSATION(a_handicap_is_set_by_keys_and_waited_out),
        CONVERSATION(she_learns_the_winner_if_she_came_back_while_the_rest_finished),
        CONVERSATION(a_bot_plays_on_through_a_handicap_a_pause_and_a_finish),
        CONVERSATION(a_guest_warms_up_by_moving_and_the_server_hears_nothing),
        CONVERSATION(the_warm_up_gives_way_to_a_result_and_starts_over_when_stuck),
        CONVERSATION(the_host_needs_a_key_to_warm_up_and_a_new_host_keeps_her_board),
        CONVERSATION(a_host_whom_nobody_reaches_is_advised_after_a_minute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
