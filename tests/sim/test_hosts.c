/* Who is host, and what a blip in somebody's link changes: nothing. */
#include "tests/sim/talk.h"

TEST(a_stand_in_can_neither_stop_the_race_nor_remove_the_host)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    seated("JOIN cy");
    start_race(ada, bob);
    sim_advance_ms(60000);
    hangs_up(ada);
    hears(bob, "ROOM host=2 host_name=bob standin_for=1");
    sim_advance_ms(59999);
    for (const char **command =
             (const char *[]){ "STOP", "KICK 1", "KICK 3", "GIVE 1 to=2", "HOST 3", "CLEAR", NULL };
         *command; command++)
        asks(bob, *command, "ERR code=not-allowed");
    sim_advance_ms(1);
    hears(bob, "ROOM host=2 standin_for=\"\"");
    asks(bob, "STOP", "OK");
}

TEST(a_stand_in_gains_nothing_by_a_detour)
{
    sim.hub.config.rules.best_of = 3;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");

    seated("JOIN rude");
    start_race(ada, bob);
    plays(bob, "right");
    asks(ada, "STOP", "OK");
    hangs_up(ada);
    hangs_up(cy);
    asks(bob, "GIVE 3 to=2", "ERR code=not-allowed");
    asks(bob, "SET best_of=1", "ERR code=not-allowed");
    asks(bob, "HANDICAP 1 seconds=600", "ERR code=not-allowed");
    asks(bob, "SET target=64", "OK");
    asks(bob, "KICK 4", "OK");
}

TEST(a_watching_host_whose_socket_was_closed_is_waited_for_and_a_pipe_is_not)
{
    struct peer *ada = seated("WATCH"), *bob = seated("JOIN bob");

    start_race(ada, bob);
    sim_advance_ms(5000);
    ada->ended = true;
    sim_advance_ms(59999);
    asks(bob, "STOP", "ERR code=not-allowed");
    assert_int_equal(sim.hub.count[COUNT_PEOPLE], 2);
    sim_advance_ms(1);
    asks(bob, "KICK 1", "OK");

    seated("WATCH attic")->ended = true;
    asks(seated("JOIN cy room=attic"), "ROOM", "ROOM host=2 standin_for=\"\"");
}

TEST(a_host_who_comes_back_is_host_again_and_one_who_quits_is_not_waited_for)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    start_race(ada, bob);
    hangs_up(ada);
    ada = resumed(ada);
    asks(bob, "ROOM", "ROOM host=1 standin_for=\"\"");
    asks(ada, "QUIT", "BYE");
    asks(bob, "STOP", "OK");
}

TEST(whoever_is_back_first_after_a_restart_only_stands_in)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    start_race(ada, bob);
    asks(ada, "HOST 2", "OK");
    sim_restart(true, 0);
    ada = resumed(ada);
    hears_later(ada, "ROOM host=1 standin_for=2");
    asks(ada, "STOP", "ERR code=not-allowed");
    asks(resumed(bob), "STOP", "OK");
}

static void restart_between_races(void)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    start_race(ada, bob);
    asks(ada, "STOP", "OK");
    sim_advance_ms(100);
    sim_restart(true, 0);
}

TEST(after_a_restart_between_races_the_host_is_known_by_name)
{
    restart_between_races();
    struct peer *bob = seated("JOIN bob");
    asks(bob, "ROOM", "ROOM host_name=bob standin_for=0");
    asks(bob, "CLEAR", "ERR code=not-allowed");

    sim_restart(true, 0);
    bob = seated("JOIN bob");
    sim_advance_ms(59999);
    struct peer *ada = seated("JOIN ADA");
    hears(bob, "ROOM host_name=ADA standin_for=\"\"");
    asks(ada, "CLEAR", "OK");
}

TEST(that_host_gets_the_role_with_the_name_that_a_bot_had_taken)
{
    restart_between_races();
    struct peer *bob = seated("JOIN bob"), *bot = seated("JOIN ada bot=1");
    struct peer *ada = seated("JOIN ada");

    hangs_up(bot);
    asks(ada, "CLEAR", "ERR code=not-allowed");
    asks(bob, "GIVE name=ada to=5", "OK");
    asks(ada, "ROOM", "ROOM host_name=ada standin_for=\"\"");
}

TEST(that_host_is_waited_for_no_longer_than_the_grace_time)
{
    restart_between_races();
    struct peer *bob = seated("JOIN bob");
    sim_advance_ms(60000);
    hears(bob, "ROOM host_name=bob standin_for=\"\"");
    asks(seated("JOIN ada"), "ROOM", "ROOM host_name=bob");
}

TEST(that_name_does_not_take_the_place_of_a_host_key)
{
    restart_between_races();
    sim.hub.config.host_key = "chalk";
    sim_restart(true, 0);
    asks(seated("JOIN ada"), "ROOM", "ROOM host=0");
    asks(seated("WATCH key=chalk"), "CLEAR", "OK");
}

TEST(the_host_hands_the_role_to_a_person_who_is_here)
{
    sim.hub.config.host_key = "chalk";
    struct peer *teacher = seated("WATCH key=chalk"), *ada = seated("JOIN ada");

    seated("JOIN robot bot=1");
    hangs_up(seated("JOIN gone"));
    asks(ada, "HOST 2", "ERR code=not-allowed");
    asks(teacher, "HOST 3", "ERR code=bad-value key=id");
    asks(teacher, "HOST 4", "ERR code=bad-value key=id");
    asks(teacher, "HOST ada", "ERR code=bad-value key=id");
    asks(teacher, "HOST 2", "OK");
    hears(teacher, "ROOM host=2 keyed=1");
    asks(teacher, "START", "ERR code=not-allowed");
    asks(teacher, "HOST 1", "OK");
    asks(teacher, "START", "OK");
}

TEST(a_projector_is_host_only_while_nobody_else_can_be)
{
    struct peer *screen = seated("WATCH display=1");

    asks(caller(), "WATCH display=big", "ERR code=bad-value key=display");
    asks(screen, "ROOM", "ROOM host=1");
    struct peer *ada = seated("JOIN ada");
    asks(screen, "ROOM", "ROOM host=2");
    asks(ada, "QUIT", "BYE");
    asks(screen, "ROOM", "ROOM host=1");
}

TEST(taking_the_role_back_ends_the_others_right)
{
    sim.hub.config.host_key = "chalk";
    struct peer *teacher = seated("WATCH key=chalk"), *pupil = seated("JOIN pupil");

    start_race(teacher, pupil);
    asks(teacher, "HOST 2", "OK");
    asks(teacher, "HOST 1", "OK");
    asks(teacher, "QUIT", "BYE");
    asks(pupil, "ROOM", "ROOM host=0");
    sim_restart(true, 0);
    asks(resumed(pupil), "PAUSE", "ERR code=not-allowed");
}

TEST(a_host_who_pauses_and_vanishes_is_waited_for_no_longer_and_both_are_told)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    start_race(ada, bob);
    says(ada, "PAUSE");
    asks(bob, "MAY", "MAY role=player verbs=RESIGN");
    sim_advance_ms(1000);
    hangs_up(ada);
    hears_later(bob, "MAY role=stand-in text=\"You stand in for ada, who is away.\"");
    sim_advance_ms(60000);
    hears_later(bob, "MAY role=host text=\"You are the host now.\"");
    asks(resumed(ada), "MAY",
         "MAY role=player text=\"You are no longer the host; bob is the host.\"");
    asks(bob, "STOP", "OK");
}

TEST(a_host_whose_seat_ran_out_is_told_at_netcat_that_the_role_has_gone)
{
    struct peer *ada = seated("JOIN ada");

    seated("JOIN bob");
    hangs_up(ada);
    sim_advance_ms(60000);
    says(ada = typist(), "JOIN ada");
    assert_contains(unread_by(ada), "# You are no longer the host; bob is");
}

TEST(a_projector_on_which_someone_has_acted_as_host_keeps_the_role)
{
    struct peer *screen = seated("WATCH display=1");

    asks(screen, "HOST 1", "OK");
    seated("JOIN ada");
    asks(screen, "SET target=64", "OK");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_stand_in_can_neither_stop_the_race_nor_remove_the_host),
        CONVERSATION(a_stand_in_gains_nothing_by_a_detour),
        CONVERSATION(a_watching_host_whose_socket_was_closed_is_waited_for_and_a_pipe_is_not),
        CONVERSATION(a_host_who_comes_back_is_host_again_and_one_who_quits_is_not_waited_for),
        CONVERSATION(whoever_is_back_first_after_a_restart_only_stands_in),
        CONVERSATION(after_a_restart_between_races_the_host_is_known_by_name),
        CONVERSATION(that_host_gets_the_role_with_the_name_that_a_bot_had_taken),
        CONVERSATION(that_host_is_waited_for_no_longer_than_the_grace_time),
        CONVERSATION(that_name_does_not_take_the_place_of_a_host_key),
        CONVERSATION(the_host_hands_the_role_to_a_person_who_is_here),
        CONVERSATION(a_projector_is_host_only_while_nobody_else_can_be),
        CONVERSATION(taking_the_role_back_ends_the_others_right),
        CONVERSATION(a_host_who_pauses_and_vanishes_is_waited_for_no_longer_and_both_are_told),
        CONVERSATION(a_host_whose_seat_ran_out_is_told_at_netcat_that_the_role_has_gone),
        CONVERSATION(a_projector_on_which_someone_has_acted_as_host_keeps_the_role),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
