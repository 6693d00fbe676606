/* The result and the podium: when the client shows them, and with what. */
#include "proto/sentences.h"
#include "tests/sim/ada.h"

TEST(on_an_older_server_a_stale_result_is_at_least_put_away)
{
    sim.hub.config.rules.target = 8;
    races_bob();
    presses("daw");
    is_told("ROOM phase=lobby race=3 host=1");
    assert_int_equal(her_page(), PAGE_LOBBY);
}

TEST(a_newcomer_gets_the_lobby_and_a_watcher_the_last_result)
{
    sim.hub.config.rules.target = 8;
    struct peer *bob = seated("JOIN bob");

    race_won_by(bob, bob);
    joins();
    assert_true(her_page() == PAGE_LOBBY && view->result.known && !view->races_ended);
    presses("\t");
    assert_int_equal(her_page(), PAGE_RESULT);
    arrives((struct client_config){ NULL, .follows_evening = true });
    assert_int_equal(her_page(), PAGE_RESULT);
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

TEST(a_removed_champion_has_no_podium)
{
    sim.hub.config.rules.best_of = 2;
    sim.hub.config.rules.target = 8;
    struct peer *bob = joins_bob(), *rude = seated("JOIN rude");

    for (int race = 1; race <= 2; race++) {
        race_won_by(rude, bob);
        waits(1000);
    }
    assert_int_equal(her_page(), PAGE_PODIUM);
    asks(bob, "KICK 3", "OK");
    waits(3000);
    assert_int_equal(her_page(), PAGE_RESULT);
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
        assert_int_equal(her_page(), race == 2 ? PAGE_PODIUM : PAGE_RESULT);
    }
    assert_string_equal(view->result.champion.name, "ada");
    presses("\t\t");
    assert_int_equal(her_page(), PAGE_LOBBY);
    presses("\tcy");
    waits(3000);
    assert_true(her_page() == PAGE_LOBBY && view_table(view)->count == 0);
}

TEST(a_result_stands_when_the_next_race_begins_in_the_same_read)
{
    sim.hub.config.rules.target = 8;
    struct peer *bob = joins_bob();

    race_won_by(bob, bob);
    start_race(bob);
    waits(0);
    assert_int_equal(view->result.winner.id, 1);
    asks(bob, "STOP", "OK");
    waits(0);
    assert_int_equal(view->result.winner.id, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(on_an_older_server_a_stale_result_is_at_least_put_away),
        CONVERSATION(a_newcomer_gets_the_lobby_and_a_watcher_the_last_result),
        CONVERSATION(a_result_shows_the_best_life_and_not_a_later_one),
        CONVERSATION(a_removed_champion_has_no_podium),
        CONVERSATION(a_reason_from_a_later_release_does_not_change_how_the_race_was_won),
        CONVERSATION(a_match_ends_on_the_podium_and_the_host_clears_the_table),
        CONVERSATION(a_result_stands_when_the_next_race_begins_in_the_same_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
