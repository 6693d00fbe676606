/* Bots: when they get ready, play and leave. */
#include "tests/sim/ada.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_bot_wins_a_race_and_leaves_after_its_last),
        CONVERSATION(a_bot_whose_ready_is_refused_pauses_before_it_asks_again),
        CONVERSATION(a_bot_plays_on_through_a_handicap_a_pause_and_a_finish),
        CONVERSATION(a_follower_gets_ready_after_a_person_and_leaves_with_them),
        CONVERSATION(a_follower_waits_out_the_grace_time_of_a_person_who_is_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
