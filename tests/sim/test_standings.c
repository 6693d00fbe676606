/* The standings: what a feed holds, and how often it comes. */
#include "server/state/seat.h"
#include "tests/sim/talk.h"

TEST(the_boards_setting_says_who_sees_whose_cells)
{
    sim.hub.config.rules.boards = BOARDS_WATCHERS;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *eve = seated("WATCH");

    start_race(ada, bob, eve);
    asks(bob, "SCORES", "SCORES");
    hears(bob, "ROW name=ada cells=\"\"");
    asks(eve, "SCORES", "SCORES");
    hears(eve, "ROW name=ada cells=0,0,0,0/0,2,0,0/0,0,0,4/0,0,0,0");
}

TEST(standings_are_the_top_rows_and_the_readers_own)
{
    struct peer *ada = seated("JOIN ada");

    seated("JOIN bob");
    struct peer *cy = seated("JOIN cy");
    asks(cy, "FEED rows=1", "OK");
    start_race(ada, cy);
    asks(cy, "SCORES tag=t", "SCORES players=3 rows=2 tag=t");
    hears(cy, "ROW rank=1 name=ada");
    hears(cy, "ROW rank=3 name=cy");
}

TEST(many_moves_make_one_snapshot_and_none_makes_none)
{
    struct peer *ada = seated("JOIN ada"), *eve = seated("WATCH");

    start_race(ada, eve);
    plays(ada, TO_EIGHT);
    sim_advance_ms(100);
    hears(eve, "SCORES");
    hears(eve, "ROW moves=3");
    sim_advance_ms(60000);
    assert_string_equal(unread_by(eve), "");
    assert_int_equal(alarms_next_ms(&sim.hub.alarms), NEVER);
}

TEST(a_feed_that_is_off_still_brings_the_final_standings)
{
    sim.hub.config.rules.target = 8;
    struct peer *ada = seated("JOIN ada"), *eve = seated("WATCH");

    asks(eve, "FEED off", "OK");
    start_race(ada, eve);
    plays(ada, "right", "left");
    sim_advance_ms(5000);
    assert_string_equal(unread_by(eve), "");
    plays(ada, "up");
    hears_later(eve, "SCORES final=1");
}

TEST(a_feed_has_only_as_many_boards_as_were_asked_for)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");

    asks(cy, "FEED cells=101", "ERR code=bad-value key=cells");
    asks(cy, "FEED rows=2 cells=1", "OK");
    start_race(ada, bob, cy);
    asks(cy, "SCORES", "SCORES rows=3");
    hears(cy, "ROW name=ada cells=0,0,0,0/0,2,0,0/0,0,0,4/0,0,0,0");
    hears(cy, "ROW name=bob cells=\"\"");
    hears(cy, "ROW name=cy cells=\"\"");
    asks(ada, "SCORES", "SCORES rows=3");
    hears_later(ada, "ROW name=cy cells=0,0,0,0/0,2,0,0/0,0,0,4/0,0,0,0");
}

TEST(rooms_that_share_a_snapshot_never_see_each_others_rows)
{
    enum { ROOMS = 3 * SNAPSHOTS };
    struct peer *players[ROOMS];
    char text[64];

    for (size_t i = 0; i < ROOMS; i++)
        players[i] = seated(text_format(text, sizeof text, "JOIN p%zu room=r%zu", i, i));
    for (size_t i = 0; i < ROOMS; i++) {
        asks(players[i], "SCORES", "SCORES rows=1");
        hears(players[i], text_format(text, sizeof text, "ROW name=p%zu", i));
    }
}

static void fill_the_hall(int watchers)
{
    for (int i = 0; i < watchers; i++)
        peer_write(sim_connect("192.0.2.9"), BYTES("13 FEED rows=100\n10 WATCH hall\n"));
    sim_settle();
}

/* Each mover changes its room's standings every `step_ms`. Returns how many `reader` gets. */
static unsigned standings_over_ms(struct peer *reader, struct peer **movers, unsigned ms,
                                  unsigned step_ms)
{
    forgets(reader);
    for (unsigned step = 0; step < ms / step_ms; step++) {
        for (struct peer **mover = movers; *mover; mover++)
            says(*mover, "READY %s", step % 2 ? "no" : "yes");
        sim_advance_ms(step_ms);
    }
    return count_in(unread_by(reader), " SCORES ");
}

TEST(a_crowd_next_door_slows_only_itself)
{
    struct peer *ada = seated("JOIN ada"), *eve = seated("WATCH");
    struct peer *star = seated("JOIN star room=hall"), *fan = seated("WATCH hall");

    fill_the_hall(1000);
    assert_in_range(standings_over_ms(eve, (struct peer *[]){ ada, NULL }, 4000, 50), 39, 41);
    assert_in_range(standings_over_ms(eve, (struct peer *[]){ ada, star, NULL }, 4000, 50), 39, 41);
    /* 1,000 readers of 100 rows are served in 550 ms. */
    assert_in_range(standings_over_ms(fan, (struct peer *[]){ star, NULL }, 5500, 50), 9, 11);
}

TEST(in_a_crowd_standings_wait_for_an_answer_to_ride_on)
{
    struct peer *star = seated("JOIN star room=hall");

    fill_the_hall(1000);
    standings_over_ms(star, (struct peer *[]){ star, NULL }, 2000, 200);
    unsigned writes = star->writes;
    assert_in_range(standings_over_ms(star, (struct peer *[]){ star, NULL }, 6000, 200), 9, 11);
    assert_int_equal(star->writes - writes, 6000 / 200);
}

TEST(the_lead_is_the_best_live_board_even_below_the_top_rows)
{
    sim.hub.config.rules.size = 3;
    sim.hub.config.rules.target = 512;
    sim.hub.config.rules.start = board_of("32,32,8/4,128,16/2,2,256");
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");

    asks(cy, "FEED rows=1", "OK");
    start_race(ada, bob, cy);
    asks(cy, "SCORES", "SCORES lead=\"\"");
    asks(ada, "MOVE left", "BOARD score=68");
    asks(bob, "MOVE right", "BOARD score=68");
    asks(cy, "SCORES", "SCORES lead=1 lead_name=\"\"");
    hears(cy, "ROW rank=1 name=ada close=1");
    hears(cy, "ROW rank=3 name=cy ahead_name=bob ahead_best=68");

    /* Rank 1 starts again, and keeps its rank. */
    seat_with_id(room_find(&sim.hub, "main"), 1)->racer.state = RACER_STUCK;
    asks(ada, "RETRY", "BOARD score=0");
    asks(cy, "SCORES", "SCORES lead=2 lead_name=bob lead_score=68 lead_tile=256 lead_close=1");
    hears(cy, "ROW rank=1 name=ada best=68");
}

TEST(half_of_the_target_is_not_yet_close)
{
    sim.hub.config.rules.target = 512;
    sim.hub.config.rules.start = board_of("256,128,32,16/8,4,2,0/0,0,0,0/0,0,0,0");
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    start_race(ada, bob);
    asks(ada, "SCORES", "SCORES");
    hears(ada, "ROW name=ada tile=256 close=\"\"");
    asks(ada, "MOVE down", "BOARD moves=1");
    asks(ada, "SCORES", "SCORES");
    hears(ada, "ROW name=ada close=1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(the_boards_setting_says_who_sees_whose_cells),
        CONVERSATION(standings_are_the_top_rows_and_the_readers_own),
        CONVERSATION(many_moves_make_one_snapshot_and_none_makes_none),
        CONVERSATION(a_feed_that_is_off_still_brings_the_final_standings),
        CONVERSATION(a_feed_has_only_as_many_boards_as_were_asked_for),
        CONVERSATION(rooms_that_share_a_snapshot_never_see_each_others_rows),
        CONVERSATION(a_crowd_next_door_slows_only_itself),
        CONVERSATION(in_a_crowd_standings_wait_for_an_answer_to_ride_on),
        CONVERSATION(the_lead_is_the_best_live_board_even_below_the_top_rows),
        CONVERSATION(half_of_the_target_is_not_yet_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
