/* A guest is one person all evening: through a repeated JOIN, a wait, a new name, another machine
 * and a removal. */
#include "tests/sim/talk.h"

#define OWN_TOKEN "token=000102030405060708090a0b0c0d0e0f"

TEST(a_join_with_its_own_token_can_be_repeated)
{
    struct peer *host = seated("JOIN host"), *first = seated("JOIN ana " OWN_TOKEN);

    asks(caller(), "JOIN ana " OWN_TOKEN, "WELCOME id=2 name=ana wanted=\"\"");
    hears(first, "BYE code=replaced");
    asks(caller(), "RESUME main.000102030405060708090a0b0c0d0e0f", "WELCOME id=2");
    asks(caller(), "JOIN ana token=12", "ERR code=bad-value key=token");
    asks(host, "KICK 2", "OK");
    asks(caller(), "JOIN ana " OWN_TOKEN, "ERR code=wrong-token removed=1");
}

TEST(that_token_does_not_get_round_a_password)
{
    sim.hub.config.password = "sesame";
    seated("WATCH password=sesame " OWN_TOKEN);
    asks(caller(), "WATCH " OWN_TOKEN, "ERR code=wrong-password");
    asks(caller(), "WATCH password=sesame " OWN_TOKEN, "WELCOME id=1");
}

TEST(someone_who_waits_has_no_board_even_after_a_restart_and_takes_no_place)
{
    sim.hub.config.rules.lives = 1;
    struct peer *host = seated("JOIN host"), *bob = seated("JOIN bob");

    start_race(host, bob);
    plays(host, "right", "left");
    says(bob, "RESIGN");
    struct peer *late = seated("JOIN late wait=1");
    sim_restart(true, 0);
    host = resumed(host);
    asks(late = resumed(late), "MOVE left", "ERR code=wrong-phase");
    asks(host, "STOP", "OK");
    hears_later(host, "ROW name=late place=0");
    hears(host, "ROW name=bob place=2");
    asks(host, "RESULT", "RESULT");
    hears_later(host, "PLACE name=bob place=2");
    assert_record_is_whole();
    says(host, "START");
    hears_later(late, "BOARD state=racing");
}

TEST(a_newcomer_to_a_closed_race_claims_a_board_and_nobody_else_loses_one)
{
    sim.hub.config.rules.lives = 1;
    struct peer *host = seated("JOIN host"), *dan = seated("JOIN Dan"), *eve = seated("JOIN eve");

    start_race(host, dan, eve);
    plays(dan, "right", "left");
    hangs_up(dan);
    dan = seated("JOIN dan wait=1");
    asks(host, "SCORES", "SCORES players=4");
    hears_later(host, "ROW id=4 name=dan2 claims=Dan");
    asks(host, "GIVE name=Dan to=4", "OK");
    hears(dan, "WELCOME id=2 name=Dan");
    hears_later(dan, "BOARD score=4");
    asks(eve, "MOVE left", "BOARD");
}

TEST(what_they_won_meanwhile_is_added_also_when_the_old_seat_has_run_out)
{
    sim.hub.config.rules.target = 8;
    struct peer *host = seated("JOIN host"), *dan = seated("JOIN Dan");

    race_won_by(dan, host);
    hangs_up(dan);
    dan = seated("JOIN Dan");
    sim_advance_ms(60000);
    race_won_by(dan, host);
    asks(dan, "SCORES", "SCORES");
    hears(dan, "ROW name=Dan2 wins=1 claims=Dan");
    asks(host, "GIVE name=Dan to=3", "OK");
    hears_later(dan, "WELCOME id=3 name=Dan");
    sim_restart(true, 0);
    asks(dan = seated("JOIN Dan"), "TALLY", "TALLY people=2");
    hears(dan, "ENTRY name=Dan races=2 wins=2 points=2");
}

TEST(a_claim_waits_for_a_dead_link_and_lapses_if_its_owner_speaks)
{
    struct peer *host = seated("JOIN host"), *dan = seated("JOIN Dan"), *eve = seated("JOIN Eve");

    seated("JOIN Dan");
    struct peer *namesake = seated("JOIN Eve");
    sim_advance_ms(1);
    says(eve, "PING");
    hangs_up(dan);
    hangs_up(eve);
    asks(host, "DENY 5", "ERR code=bad-value");
    asks(namesake, "DENY 4", "ERR code=not-allowed");
    asks(host, "DENY 4", "OK");
    asks(host, "SCORES", "SCORES");
    assert_lacks(unread_by(host), "claims=");
}

TEST(a_bots_seat_makes_nobody_a_bot)
{
    struct peer *host = seated("JOIN host"), *robot = seated("JOIN robot bot=1");

    start_race(host, robot);
    plays(robot, "right");
    hangs_up(robot);
    asks(host, "GIVE 2 to=1", "OK");
    assert_int_equal(sim.hub.count[COUNT_PEOPLE], 1);
    asks(host, "ROOM", "ROOM host=2 standin_for=\"\"");
    sim_restart(true, 0);
    assert_int_equal(sim.hub.count[COUNT_PEOPLE], 1);
}

TEST(a_new_name_takes_the_wins_the_result_and_the_title_along)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.rules.best_of = 2;
    struct peer *host = seated("JOIN host"), *typo = seated("JOIN adda");

    race_won_by(typo, host);
    race_won_by(typo, host);
    asks(typo, "NAME HOST", "ERR code=bad-value key=text");
    asks(typo, "NAME  Ada   L ", "WELCOME id=2 name=\"Ada L\"");
    asks(host, "RESULT", "RESULT name=\"Ada L\" champion=\"Ada L\"");
    asks(seated("JOIN adda"), "TALLY", "TALLY people=2");
    asks(typo, "SCORES", "SCORES");
    hears(typo, "ROW name=\"Ada L\" wins=2");
    start_race(host);
    asks(typo, "NAME Ada", "ERR code=wrong-phase");
}

TEST(a_new_name_cannot_take_an_absent_rivals_wins_unasked)
{
    sim.hub.config.rules.target = 8;
    struct peer *host = seated("JOIN host"), *bob = seated("JOIN bob"), *thief = seated("JOIN cy");

    race_won_by(bob, host);
    says(bob, "QUIT");
    asks(thief, "NAME bob", "WELCOME name=cy wanted=bob");
    hears_later(thief, "ROW name=cy wins=0 claims=bob");
    asks(host, "DENY 3", "OK");
    hears_later(thief, "NOTICE");
}

TEST(the_host_gives_an_away_seat_to_the_same_person_on_another_machine)
{
    struct peer *ada = seated("JOIN ada"), *dan = seated("JOIN Dan"), *phone = caller();

    start_race(ada, dan);
    plays(dan, "right", "left");
    asks(phone, "JOIN Dan", "WELCOME id=3 name=Dan2 wanted=Dan");
    asks(ada, "GIVE 2 to=3", "ERR code=bad-value key=id");
    hangs_up(dan);
    asks(ada, "GIVE 2", "ERR code=bad-value key=to");
    asks(ada, "GIVE 2 to=2", "ERR code=bad-value key=to");
    asks(phone, "GIVE 2 to=3", "ERR code=not-allowed");
    asks(ada, "GIVE 2 to=3", "OK");

    char resume[160];
    snprintf(resume, sizeof resume, "RESUME %s",
             message_text(hears(phone, "WELCOME id=2 name=Dan"), "token"));
    hears_later(phone, "BOARD moves=2 score=4");
    asks(ada, "SCORES", "SCORES players=2");
    hears(resumed(dan), "ERR code=wrong-token");
    sim_restart(true, 0);
    hears(resumed(dan), "ERR code=wrong-token");
    asks(seated(resume), "MOVE up", "BOARD moves=3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_join_with_its_own_token_can_be_repeated),
        CONVERSATION(that_token_does_not_get_round_a_password),
        CONVERSATION(someone_who_waits_has_no_board_even_after_a_restart_and_takes_no_place),
        CONVERSATION(a_newcomer_to_a_closed_race_claims_a_board_and_nobody_else_loses_one),
        CONVERSATION(what_they_won_meanwhile_is_added_also_when_the_old_seat_has_run_out),
        CONVERSATION(a_claim_waits_for_a_dead_link_and_lapses_if_its_owner_speaks),
        CONVERSATION(a_bots_seat_makes_nobody_a_bot),
        CONVERSATION(a_new_name_takes_the_wins_the_result_and_the_title_along),
        CONVERSATION(a_new_name_cannot_take_an_absent_rivals_wins_unasked),
        CONVERSATION(the_host_gives_an_away_seat_to_the_same_person_on_another_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
