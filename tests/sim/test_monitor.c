/* MONITOR: who may follow a room, what they see of it, and what it costs the others. */
#include "tests/sim/talk.h"

static struct peer *ada, *bob, *eve;

/* Ada is the host, and follows the other two. */
static void gather(const char *host)
{
    ada = seated(host);
    bob = seated("JOIN bob");
    eve = seated("JOIN eve");
    asks(ada, "MONITOR", "OK");
}

/* What Ada is shown when somebody says this. */
static const char *seen(struct peer *peer, const char *command)
{
    forgets(ada);
    says(peer, "%s", command);
    return unread_by(ada);
}

TEST(the_host_follows_the_room_until_told_to_stop)
{
    gather("JOIN ada");
    sim_advance_ms(12345);
    assert_contains(seen(bob, "MOVE direction=up"), "# 12.345 #2 main/2 bob > MOVE direction=up\n");
    assert_contains(seen(eve, "PING hello"), "# 12.345 #3 main/3 eve < PONG text=hello\n");
    assert_lacks(seen(bob, "SCORES"), "< ROW");
    assert_lacks(seen(ada, "PING"), "#");
    assert_lacks(seen(seated("JOIN zed room=attic"), "PING"), "PING");
    assert_contains(seen(caller(), "JOIN dan"),
                    "dan < WELCOME id=4 name=dan room=main role=player revision=2 token=***\n");

    types(eve, BYTES("3 PING\n"));
    assert_contains(unread_by(ada), "eve > unreadable: 3 PING\\n\n");
    hangs_up(bob);
    assert_contains(unread_by(ada), "bob closed: hung-up\n");
    bob = resumed(bob);
    assert_contains(seen(bob, "PING"), "bob > PING\n");

    asks(ada, "monitor OFF", "OK");
    assert_lacks(seen(bob, "PING"), "PING");
    assert_false(bob->session->traced);
}

TEST(one_seat_is_followed_with_its_standings)
{
    gather("JOIN ada");
    asks(ada, "MONITOR 2", "OK");
    assert_contains(seen(bob, "SCORES"), "bob < ROW rank=1");
    assert_lacks(seen(eve, "PING"), "PING");
    asks(ada, "MONITOR 9", "ERR code=bad-value key=id");
    asks(ada, "MONITOR 1", "ERR code=bad-value key=id");
    asks(bob, "MONITOR off", "OK");
    assert_contains(seen(bob, "PING"), "bob > PING");
}

TEST(it_is_for_the_true_host_alone)
{
    asks(caller(), "MONITOR", "ERR code=not-seated");
    gather("JOIN ada");
    asks(bob, "MONITOR", "ERR code=not-allowed");

    assert_contains(seen(ada, "HOST 2"), "MONITOR is off");
    assert_lacks(seen(eve, "PING"), "PING");
    asks(bob, "MONITOR", "OK");
    hangs_up(bob);
    asks(ada, "MONITOR", "ERR code=not-allowed");

    /* It belonged to the connection that has gone. */
    ada = resumed(bob);
    assert_lacks(seen(eve, "PING"), "PING");
}

TEST(a_host_who_was_not_told_the_key_cannot_try_guesses_against_the_mask)
{
    sim.hub.config.host_key = "chalk";
    gather("JOIN ada key=chalk");
    assert_contains(seen(bob, "PING chalk"), "bob > PING ***\n");
    asks(ada, "HOST 2", "OK");
    asks(bob, "MONITOR", "ERR code=not-allowed");
}

TEST(open_boards_are_shown_but_no_draw_and_no_seed)
{
    gather("JOIN ada");
    says(bob, "DRAWS");
    assert_contains(seen(ada, "START"), "bob < DRAW life=1 n=2 tile=*** order=***\n");
    assert_contains(seen(bob, "MOVE right"), "cells=0,0,0,0/2,0,0,2/0,0,0,4/0,0,0,0 dir=right");
    assert_contains(seen(ada, "STOP"), "bob < END race=1 reason=stopped ms=0 seed=***");
}

static void assert_blind(const char *shown)
{
    assert_contains(shown, "bob");
    assert_lacks(shown, "0,0");
    assert_null(strcasestr(shown, "right"));
    assert_lacks(shown, "spawn=4");
}

TEST(a_hidden_board_is_given_away_neither_by_cells_nor_by_directions)
{
    sim.hub.config.rules.boards = BOARDS_WATCHERS;
    gather("JOIN ada");
    asks(ada, "MONITOR 2", "OK");
    assert_contains(seen(bob, "MOVE direction=up"), "> MOVE direction=up");
    start_race(ada, bob);

    const char *move = seen(bob, "MOVE right tag=right");
    assert_blind(move);
    assert_contains(move, "bob > MOVE ***\n");
    assert_contains(move, "bob < BOARD life=1 moves=1 score=0 state=racing cells=*** dir=***");
    for (const char **said =
             (const char *[]){ "right", "MOEV right", "{\"dir\":\"right\"}", "# right",
                               "PING right", "  MOVE right", "BOARD", "SCORES", NULL };
         *said; said++)
        assert_blind(seen(bob, *said));

    /* The last race's boards stay hidden, whatever the next one's will be. */
    asks(ada, "STOP", "OK");
    asks(ada, "SET boards=all", "OK");
    assert_blind(seen(bob, "RESULT"));
    start_race(ada, bob);
    assert_blind(seen(bob, "RESULT"));
}

TEST(the_leaders_board_is_hidden_where_it_comes_without_its_row)
{
    sim.hub.config.rules.boards = BOARDS_WATCHERS;
    gather("JOIN ada");

    struct peer *screen = seated("WATCH");
    says(screen, "FEED rows=0");
    asks(ada, "MONITOR 4", "OK");
    start_race(ada, bob);
    says(bob, "MOVE right");
    says(bob, "MOVE left");
    sim_advance_ms(1000);
    assert_contains(seen(screen, "SCORES"), "lead_cells=***");
}

TEST(a_host_who_watches_sees_what_watchers_see)
{
    sim.hub.config.rules.boards = BOARDS_WATCHERS;
    gather("WATCH");
    start_race(ada, bob);
    assert_contains(seen(bob, "MOVE right"), "bob > MOVE right\n");
    says(ada, "JOIN ada");
    assert_lacks(seen(bob, "MOVE left"), "left");
}

TEST(a_pause_hides_all_boards)
{
    gather("JOIN ada");
    asks(ada, "MONITOR 2", "OK");
    start_race(ada, bob);
    asks(ada, "PAUSE", "OK");
    assert_blind(seen(bob, "MOVE right"));
    assert_blind(seen(bob, "SCORES"));
}

static void chatter(struct peer *peer, int pings)
{
    for (int i = 0; i < pings; i++)
        peer_send(peer, "PING");
    sim_settle();
}

TEST(a_slow_reader_only_misses_lines_and_is_told_how_many)
{
    char apology[64];

    gather("JOIN ada");
    peer_stall(ada, true);
    for (int second = 0; second < 20; second++) {
        chatter(bob, 1000);
        sim_advance_ms(1000);
    }
    assert_int_equal(count_in(unread_by(bob), "PONG"), 20000);
    assert_in_range(ada->stuck.len, 1, BACKLOG_PAUSE);

    peer_stall(ada, false);
    sim_advance_ms(250);
    const char *shown = unread_by(ada);
    assert_contains(shown, text_format(apology, sizeof apology, "# %u lines were missed here.",
                                       40000 - count_in(shown, "main/2 bob")));
    assert_contains(seen(bob, "PING"), "bob > PING");
}

TEST(lines_share_writes_and_a_flood_is_thinned)
{
    gather("JOIN ada");
    unsigned writes = ada->writes;

    chatter(bob, 5000);
    sim_advance_ms(250);
    const char *shown = unread_by(ada);
    assert_int_equal(count_in(shown, "main/2 bob"), 2000);
    assert_contains(shown, "8000 lines were missed");
    assert_in_range(ada->writes - writes, 1, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(the_host_follows_the_room_until_told_to_stop),
        CONVERSATION(one_seat_is_followed_with_its_standings),
        CONVERSATION(it_is_for_the_true_host_alone),
        CONVERSATION(a_host_who_was_not_told_the_key_cannot_try_guesses_against_the_mask),
        CONVERSATION(open_boards_are_shown_but_no_draw_and_no_seed),
        CONVERSATION(a_hidden_board_is_given_away_neither_by_cells_nor_by_directions),
        CONVERSATION(the_leaders_board_is_hidden_where_it_comes_without_its_row),
        CONVERSATION(a_host_who_watches_sees_what_watchers_see),
        CONVERSATION(a_pause_hides_all_boards),
        CONVERSATION(a_slow_reader_only_misses_lines_and_is_told_how_many),
        CONVERSATION(lines_share_writes_and_a_flood_is_thinned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
