/* A race from GO to the rematch. */
#include "tests/sim/talk.h"

TEST(the_first_move_that_makes_the_target_wins_for_all_to_hear)
{
    sim.hub.config.rules.target = 8;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *eve = seated("WATCH");

    start_race(ada, bob, eve);
    plays(ada, "right", "left");
    sim_advance_ms(70);
    plays(bob, TO_EIGHT);
    for (struct peer **peer = (struct peer *[]){ ada, bob, eve, NULL }; *peer; peer++) {
        hears_later(*peer, "WINNER race=1 id=2 name=bob by=target tile=8 score=12 moves=3 ms=70");
        hears(*peer, "END race=1 reason=target ms=70 record=main-1.race");
        hears(*peer, "SCORES final=1 rows=2");
        hears(*peer, "ROW rank=1 name=bob state=won wins=1");
        hears(*peer, "ROW rank=2 name=ada state=racing best=4");
        hears(*peer, "ROOM phase=lobby race=2");
    }
    asks(ada, "MOVE up", "ERR code=wrong-phase");
}

TEST(wins_add_up_over_rematches_and_each_race_has_its_own_seed)
{
    sim.hub.config.seed = NULL;
    start_from("256,256,0/0,0,0/0,0,0");
    struct peer *ada = seated("JOIN ada");
    char commits[2][65];

    seated("JOIN bob");
    for (int race = 0; race < 2; race++) {
        text_copy(commits[race], sizeof commits[race],
                  message_text(asks(ada, "ROOM", "ROOM"), "commit"));
        start_race(ada);
        plays(ada, "left");

        struct seed seed = seed_from_text(message_text(hears_later(ada, "END"), "seed"));
        struct commit promised;
        assert_true(text_to_bytes(commits[race], promised.bytes, sizeof promised.bytes));
        assert_true(seed_keeps(&seed, &promised));
    }
    assert_string_not_equal(commits[0], commits[1]);
    asks(ada, "SCORES", "SCORES");
    hears(ada, "ROW state=waiting best=512 wins=2");
}

TEST(a_move_that_changes_nothing_is_no_turn)
{
    start_from(NEARLY_STUCK);
    struct peer *ada = seated("JOIN ada");

    start_race(ada);
    asks(ada, "MOVE left", "BOARD moves=0 moved=0 spawn=\"\" cells=" NEARLY_STUCK);
    asks(ada, "MOVE sideways", "ERR code=bad-value key=dir");
    asks(ada, "STATS", "STATS moves=0");
}

TEST(a_stuck_player_retries_while_lives_remain)
{
    start_from(NEARLY_STUCK);
    sim.hub.config.rules.lives = 2;
    struct peer *ada = seated("JOIN ada");

    start_race(ada);
    asks(ada, "RETRY", "ERR code=wrong-phase");
    asks(ada, "MOVE right", "BOARD state=stuck");
    asks(ada, "MOVE left", "ERR code=wrong-phase");
    asks(ada, "RETRY", "BOARD life=2 moves=0 state=racing");
    asks(ada, "MOVE right", "BOARD state=stuck");
    hears(ada, "END reason=stuck");
}

TEST(a_stuck_player_holds_the_race_for_the_grace_time)
{
    start_from(NEARLY_STUCK);
    struct peer *ada = seated("JOIN ada");

    start_race(ada);
    plays(ada, "right");
    sim_advance_ms(59999);
    hears_nothing(ada);
    sim_advance_ms(1);
    hears(ada, "END reason=stuck ms=60000");
}

TEST(when_time_is_up_the_best_score_wins)
{
    sim.hub.config.rules.time_limit_s = 10;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    start_race(ada, bob);
    plays(bob, "right", "left");
    sim_advance_ms(10000);
    hears(ada, "WINNER name=bob by=score score=4");
    hears(ada, "END reason=time ms=10000");
}

TEST(a_move_that_is_read_after_the_time_limit_does_not_count)
{
    sim.hub.config.rules.time_limit_s = 1;
    start_from("256,256,0/0,0,0/0,0,0");
    struct peer *ada = seated("JOIN ada");

    start_race(ada);
    sim.hub.alarms.now_ms += 1001; /* the loop was busy, and comes to the socket before the timer */
    asks(ada, "MOVE left", "END reason=time ms=1000");
    hears_later(ada, "ERR code=wrong-phase");
}

TEST(those_who_resign_or_leave_rank_last_and_never_win)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");

    start_race(ada, bob, cy);
    plays(bob, TO_EIGHT);
    plays(cy, "right", "left");
    asks(bob, "RESIGN", "OK");
    asks(bob, "RESIGN", "ERR code=wrong-phase");
    asks(cy, "QUIT", "BYE code=quit");
    asks(ada, "STOP", "OK");
    hears(ada, "END reason=stopped");
    hears(ada, "SCORES final=1");
    hears(ada, "ROW rank=1 name=ada");
    hears(ada, "ROW rank=2 name=bob state=resigned");
    hears(ada, "ROW rank=3 name=cy state=left");
    asks(ada, "SCORES", "SCORES players=2");
}

TEST(a_player_may_stop_a_race_that_all_have_abandoned)
{
    struct peer *host = seated("JOIN host"), *ada = seated("JOIN ada");

    start_race(host, ada);
    sim_advance_ms(59999);
    asks(ada, "STOP", "ERR code=not-allowed");
    sim_advance_ms(1);
    asks(ada, "STOP", "OK");
}

TEST(a_latecomer_gets_the_opening_board_unless_the_race_is_closed)
{
    struct peer *ada = seated("JOIN ada"), *late = caller();

    start_race(ada);
    sim_advance_ms(500);
    asks(late, "JOIN late", "WELCOME");
    hears(late, "ROOM phase=racing");
    hears(late, "GO ms=500");
    hears(late, "BOARD moves=0 cells=0,0,0,0/0,2,0,0/0,0,0,4/0,0,0,0");
    asks(ada, "STOP", "OK");
    asks(ada, "SET closed=1", "OK");
    start_race(ada);
    asks(caller(), "JOIN later", "ERR code=closed");
}

TEST(one_write_carries_all_the_answers_to_one_read)
{
    struct peer *ada = seated("JOIN ada");

    start_race(ada);
    unsigned before = ada->writes;
    types(ada, BYTES("10 MOVE right\n9 MOVE left\n7 MOVE up\n"));
    assert_int_equal(ada->writes, before + 1);
    hears_later(ada, "BOARD moves=3");
}

TEST(a_command_that_was_meant_for_something_else_is_stale)
{
    start_from(NEARLY_STUCK);
    struct peer *ada = seated("JOIN ada");

    asks(ada, "READY race=2", "ERR code=stale key=race");
    asks(ada, "READY race=next", "ERR code=bad-value key=race");
    start_race(ada);
    asks(ada, "MOVE right race=1 life=1 moves=1", "ERR code=stale key=moves");
    asks(ada, "MOVE right race=1 life=1 moves=0", "BOARD state=stuck");
    asks(ada, "RETRY life=1", "BOARD life=2");
    asks(ada, "MOVE right life=1", "ERR code=stale key=life");
    asks(ada, "STOP race=1", "OK");
    start_race(ada);
    asks(ada, "RESIGN race=1", "ERR code=stale");
    asks(ada, "RESIGN", "OK");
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(the_first_move_that_makes_the_target_wins_for_all_to_hear),
        CONVERSATION(wins_add_up_over_rematches_and_each_race_has_its_own_seed),
        CONVERSATION(a_move_that_changes_nothing_is_no_turn),
        CONVERSATION(a_stuck_player_retries_while_lives_remain),
        CONVERSATION(a_stuck_player_holds_the_race_for_the_grace_time),
        CONVERSATION(when_time_is_up_the_best_score_wins),
        CONVERSATION(a_move_that_is_read_after_the_time_limit_does_not_count),
        CONVERSATION(those_who_resign_or_leave_rank_last_and_never_win),
        CONVERSATION(a_player_may_stop_a_race_that_all_have_abandoned),
        CONVERSATION(a_latecomer_gets_the_opening_board_unless_the_race_is_closed),
        CONVERSATION(one_write_carries_all_the_answers_to_one_read),
        CONVERSATION(a_command_that_was_meant_for_something_else_is_stale),
        CONVERSATION(after_the_winner_the_others_play_on_for_places),
        CONVERSATION(the_finish_ends_when_all_are_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
