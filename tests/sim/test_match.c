/* Matches: which races count, their points, and the champion. */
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(between_two_a_match_is_plain_best_of_three),
        CONVERSATION(a_tie_goes_to_more_wins_and_then_to_one_more_race),
        CONVERSATION(points_outlive_a_seat_and_the_server_and_a_latecomer_has_none),
        CONVERSATION(a_race_that_is_called_off_counts_for_nobody),
        CONVERSATION(without_a_match_rows_have_no_points),
        CONVERSATION(netcat_is_told_how_the_match_stands),
        CONVERSATION(removing_someones_old_row_leaves_the_person_in_the_match),
        CONVERSATION(a_race_without_a_move_or_a_rival_is_no_race_of_a_match),
        CONVERSATION(a_finished_match_stays_on_show_until_another_race_counts),
        CONVERSATION(a_lower_best_of_or_a_removal_decides_a_match_in_the_lobby),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
