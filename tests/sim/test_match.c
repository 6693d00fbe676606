/* Matches, finishing after the winner, and presets. */
#include "tests/sim/talk.h"

static void set_match(uint32_t best_of)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.rules.best_of = best_of;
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
    assert_contains(unread_by(ada),
                    "# That was race 1 of 2.\n# Points in the match: bob 1, ada 0.");
    race_won_by(bob, bob);
    assert_contains(unread_by(ada), "bob is the champion, with 2 points and 2 wins.");
}

TEST(who_makes_the_target_again_under_one_name_counts_once)
{
    set_match(1);
    sim.hub.config.rules.finish_s = 60;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");

    start_race(ada, bob, cy);
    plays(bob, "right", "left");
    for (int times = 0; times < 3; times++) {
        plays(cy, TO_EIGHT);
        says(cy, "QUIT");
        cy = seated("JOIN cy");
    }
    says(ada, "STOP");
    asks(ada, "TALLY", "TALLY table=evening people=3");
    hears(ada, "ENTRY name=cy races=1 wins=1 points=2");
    hears(ada, "ENTRY name=bob points=1");
    assert_record_is_whole();
}

TEST(removing_someones_old_row_leaves_the_person_in_the_match)
{
    set_match(3);
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    race_won_by(bob, ada);
    start_race(ada, bob);
    says(bob, "QUIT");
    bob = seated("JOIN bob");
    asks(ada, "KICK 2", "OK");
    forgets(bob);
    plays(bob, TO_EIGHT);
    hears_later(ada, "CHAMPION name=bob points=2 wins=2 races=2");
}

TEST(a_race_without_a_move_or_a_rival_is_no_race_of_a_match)
{
    set_match(3);
    struct peer *ada = seated("JOIN ada");

    race_won_by(ada, ada);
    hears_later(ada, "WINNER name=ada");
    hears_later(ada, "ROOM match_race=1");
    start_race(ada, seated("JOIN bob"));
    asks(ada, "STOP", "OK");
    hears_later(ada, "ROOM match_race=1");
    asks(ada, "TALLY", "TALLY table=evening races=1 people=1");
    hears(ada, "ENTRY name=ada races=1 wins=0 best=12");
}

TEST(a_finished_match_stays_on_show_until_another_race_counts)
{
    set_match(2);
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    seated("JOIN cy");
    race_won_by(bob, ada);
    race_won_by(bob, ada);
    says(ada, "SET best_of=1");
    start_race(ada);
    says(ada, "CANCEL");
    sim_restart(true, 0);
    ada = seated("JOIN ada");
    asks(ada, "RESULT", "RESULT reason=cancelled champion=bob champion_earlier=1");
    asks(ada, "TALLY", "TALLY table=match");
    hears(ada, "ENTRY rank=1 place=1 name=bob match_points=4 titles=1");
    hears(ada, "ENTRY rank=2 place=2 name=ada match_races=2");
    hears(ada, "ENTRY rank=3 place=2 name=cy");

    race_won_by(seated("JOIN di"), ada);
    asks(ada, "RESULT", "RESULT champion=\"\"");
    asks(ada, "TALLY", "TALLY table=evening");
}

TEST(a_lower_best_of_or_a_removal_decides_a_match_in_the_lobby)
{
    set_match(5);
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    race_won_by(bob, ada);
    race_won_by(bob, ada);
    asks(ada, "AMENDMENTS", "OK");
    asks(ada, "SET best_of=2", "OK");
    hears(ada, "AMEND what=length best_of=2 race=3 after=2");
    hears(ada, "ROOM match_race=1");
    hears(ada, "CHAMPION name=bob points=2");

    race_won_by(bob, ada);
    race_won_by(ada, ada);
    asks(ada, "KICK 2", "OK");
    hears_later(ada, "CHAMPION name=ada points=1");
}

TEST(a_restart_counts_what_the_stored_evening_lacks)
{
    set_match(3);
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    seated("JOIN rude");
    race_won_by(bob, ada);
    says(ada, "KICK 3");
    race_won_by(bob, ada);
    sim_advance_ms(100);
    sim.evenings->text.len = 0;
    for (int restarts = 0; restarts < 2; restarts++) {
        sim_restart(true, 0);
        ada = seated("JOIN ada");
        asks(ada, "RESULT", "RESULT race=2 champion=bob champion_points=3 record=main-2.race");
        asks(ada, "TALLY", "TALLY races=2 people=2");
    }
    says(ada, "CLEAR");
    sim_restart(true, 0);
    asks(seated("JOIN ada"), "TALLY", "TALLY races=0");
}

TEST(netcat_is_not_told_that_removed_wins)
{
    set_match(1);
    sim.hub.config.rules.finish_s = 10;
    struct peer *ada = typist();

    says(ada, "JOIN ada");
    race_won_by(seated("JOIN rude"), ada);
    says(ada, "KICK 2");
    asks(ada, "STOP", "OK");
    assert_contains(unread_by(ada), "# The winner was removed by the host.");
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
        CONVERSATION(who_makes_the_target_again_under_one_name_counts_once),
        CONVERSATION(removing_someones_old_row_leaves_the_person_in_the_match),
        CONVERSATION(a_race_without_a_move_or_a_rival_is_no_race_of_a_match),
        CONVERSATION(a_finished_match_stays_on_show_until_another_race_counts),
        CONVERSATION(a_lower_best_of_or_a_removal_decides_a_match_in_the_lobby),
        CONVERSATION(a_restart_counts_what_the_stored_evening_lacks),
        CONVERSATION(netcat_is_not_told_that_removed_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
