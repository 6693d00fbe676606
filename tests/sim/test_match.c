/* Matches, finishing after the winner, and presets. */
#include "tests/sim/talk.h"

static void set_match(uint32_t best_of)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.rules.best_of = best_of;
}

static void race_won_by(struct peer *winner, struct peer *host)
{
    start_race(host);
    forgets(winner);
    plays(winner, TO_EIGHT);
}

TEST(between_two_a_match_is_plain_best_of_three)
{
    set_match(3);
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *eve = seated("WATCH");

    race_won_by(bob, ada);
    hears_later(eve, "ROW name=bob points=1");
    hears(eve, "ROW name=ada points=0");
    hears(eve, "ROOM match_race=2 best_of=3");
    hears_nothing(eve);

    race_won_by(bob, ada);
    hears_later(eve, "END race=2");
    hears(eve, "ROOM match_race=1");
    hears(eve, "CHAMPION name=bob points=2 wins=2 id=2");
    asks(eve, "RESULT", "RESULT match_race=2 best_of=3 champion=bob champion_points=2");
    asks(eve, "TALLY", "TALLY");
    hears(eve, "ENTRY name=bob match_points=2 match_wins=2");

    race_won_by(ada, ada);
    hears_later(eve, "ROW name=ada points=1 wins=1");
    hears(eve, "ROW name=bob points=0 wins=2");
}

TEST(a_tie_goes_to_more_wins_and_then_to_one_more_race)
{
    set_match(2);
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    race_won_by(ada, ada);
    race_won_by(bob, ada);
    hears_later(bob, "ROOM match_race=3");
    hears_nothing(bob);
    race_won_by(bob, ada);
    hears_later(bob, "CHAMPION name=bob points=2");

    /* Second twice is as many points as first and last. */
    struct peer *cy = seated("JOIN cy");
    start_race(ada, bob, cy);
    plays(bob, "right", "left");
    plays(ada, TO_EIGHT);
    start_race(ada, bob, cy);
    plays(cy, "right");
    says(ada, "RESIGN");
    says(bob, "RESIGN");
    says(ada, "STOP");
    asks(cy, "TALLY", "TALLY");
    hears(cy, "ENTRY name=ada match_points=2 match_wins=1");
    hears(cy, "ENTRY name=cy match_points=2 match_wins=0");
    asks(cy, "RESULT", "RESULT champion=ada");
}

TEST(points_outlive_a_seat_and_the_server_and_a_latecomer_has_none)
{
    set_match(5);
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    race_won_by(bob, ada);
    sim_advance_ms(100);
    start_race(ada);
    sim_restart(true, 0);
    bob = resumed(bob);
    hears_later(bob, "ROOM match_race=2");
    hears_later(bob, "ROW name=bob points=1");
    asks(bob, "QUIT", "BYE");
    says(bob = caller(), "JOIN Bob");
    hears_later(bob, "ROW name=Bob points=1");
    says(bob = caller(), "JOIN cy");
    hears_later(bob, "ROW name=cy points=0");
}

TEST(a_race_that_is_called_off_counts_for_nobody)
{
    set_match(3);
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    asks(ada, "CANCEL", "ERR code=wrong-phase");
    start_race(ada, bob);
    plays(bob, "right", "left");
    asks(bob, "CANCEL", "ERR code=not-allowed");
    asks(ada, "CANCEL", "OK");
    hears(ada, "END reason=cancelled");
    hears(ada, "ROOM race=2 match_race=1");
    asks(ada, "TALLY", "TALLY races=0 people=0");
    assert_record_is_whole();
}

TEST(without_a_match_rows_have_no_points)
{
    set_match(1);
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    race_won_by(ada, ada);
    const char *heard = unread_by(bob);
    assert_lacks(heard, "points=");
    assert_lacks(heard, "CHAMPION");
    assert_lacks(heard, "match_race");
}

TEST(after_the_winner_the_others_play_on_for_places)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.rules.finish_s = 10;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");

    start_race(ada, bob, cy);
    sim_advance_ms(1500);
    plays(bob, TO_EIGHT);
    hears(cy, "WINNER name=bob ms=1500 ends_ms=11500");
    hears_nothing(cy);
    asks(bob, "MOVE left", "ERR code=wrong-phase");
    asks(ada, "CANCEL", "ERR code=wrong-phase");
    asks(bob, "QUIT", "BYE");

    sim_restart(true, 0);
    ada = resumed(ada);
    hears_later(ada, "GO ms=1500 ends_ms=11500");
    forgets(ada);
    sim_advance_ms(2000);
    plays(ada, TO_EIGHT);
    sim_advance_ms(7999);
    hears_nothing(ada);
    sim_advance_ms(1);
    hears(ada, "END reason=target ms=11500");
    hears_later(ada, "ROW rank=1 name=bob state=won won_ms=1500 wins=1");
    hears(ada, "ROW rank=2 name=ada state=won won_ms=3500 wins=0");
    assert_record_is_whole();
}

TEST(the_finish_ends_when_all_are_done)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.rules.finish_s = 10;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    start_race(ada, bob);
    plays(ada, TO_EIGHT);
    asks(bob, "RESIGN", "OK");
    hears(bob, "END reason=target ms=0");
}

TEST(a_preset_is_several_settings_and_the_other_keys_win)
{
    struct peer *ada = seated("JOIN ada");

    asks(ada, "ROOM", "ROOM preset=classic");
    asks(ada, "SET preset=marathon", "ERR code=bad-value key=preset");
    asks(ada, "SET preset=Sprint best_of=3", "OK");
    hears(ada, "ROOM preset=sprint target=512 lives=1 time_limit=180 best_of=3");
    asks(ada, "SET time_limit=60 preset=survival", "OK");
    hears(ada, "ROOM preset=custom target=131072 time_limit=60");
}

TEST(netcat_is_told_how_the_match_stands)
{
    set_match(2);
    struct peer *ada = typist(), *bob = seated("JOIN bob");

    says(ada, "JOIN ada");
    assert_contains(unread_by(ada), "# Race 1 of 2: first to 8.");
    race_won_by(bob, bob);
    assert_contains(unread_by(ada), "# That was race 1 of 2.\n# Points: bob 1, ada 0.");
    race_won_by(bob, bob);
    assert_contains(unread_by(ada), "bob is the champion!");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(between_two_a_match_is_plain_best_of_three),
        CONVERSATION(a_tie_goes_to_more_wins_and_then_to_one_more_race),
        CONVERSATION(points_outlive_a_seat_and_the_server_and_a_latecomer_has_none),
        CONVERSATION(a_race_that_is_called_off_counts_for_nobody),
        CONVERSATION(without_a_match_rows_have_no_points),
        CONVERSATION(after_the_winner_the_others_play_on_for_places),
        CONVERSATION(the_finish_ends_when_all_are_done),
        CONVERSATION(a_preset_is_several_settings_and_the_other_keys_win),
        CONVERSATION(netcat_is_told_how_the_match_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
