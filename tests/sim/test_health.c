/* STATS, CONNECTIONS, and the mark on a bad link. */
#include "tests/sim/talk.h"

static void assert_row(struct peer *reader, const char *row)
{
    asks(reader, "SCORES", "SCORES");
    hears_later(reader, row);
}

TEST(refusals_and_closes_are_counted_by_cause)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *mute = seated("JOIN mute");

    asks(ada, "STATS",
         "STATS connections=3 seats=3 rooms=1 moves=0 uptime=0 waiting=0 records=ok "
         "refused=0 refusals=\"\" closed=0 closes=\"\"");
    says(bob, "MOEV left");
    says(bob, "MOVE direction=up");
    says(bob, "{}");
    says(bob, "QUIT");
    hangs_up(bob);
    types(caller(), BYTES("7 JOIN bob\n"));
    hangs_up(caller());
    says(mute, "PING within=1000");
    sim_advance_ms(2000);
    asks(ada, "STATS",
         "STATS refused=3 refusals=unknown-command:2,unknown-key:1 closed=4 "
         "closes=quit:1,bad-frame:1,hung-up:1,silent:1");
}

TEST(everyone_sees_the_connections_and_the_true_host_their_addresses)
{
    struct peer *ada = seated("JOIN ada"), *bob = typist(), *eve = seated("WATCH");

    says(bob, "JOIN bob");
    says(bob, "PING rtt=40");
    sim_advance_ms(2500);
    asks(ada, "CONNECTIONS", "CONNECTIONS count=3 rows=3");
    hears(ada, "CONNECTION id=1 name=ada transport=frames heard_ms=0 address=192.0.2.1");
    hears(ada, "CONNECTION id=2 role=watcher");
    hears(ada, "CONNECTION id=3 transport=lines rtt_ms=40 heard_ms=2500 waiting=0 lag=\"\"");

    asks(bob, "CONNECTIONS", "CONNECTIONS rows=3");
    assert_lacks(unread_by(bob), "192.0.2.1");
    hangs_up(ada);
    asks(eve, "CONNECTIONS", "CONNECTIONS rows=2");
    assert_lacks(unread_by(eve), "192.0.2.1");
}

TEST(a_crowd_is_listed_a_hundred_at_a_time)
{
    struct peer *ada = seated("JOIN ada");

    for (int i = 0; i < 101; i++)
        seated("WATCH");
    asks(ada, "CONNECTIONS", "CONNECTIONS count=102 rows=100");
    asks(ada, "CONNECTIONS 100", "CONNECTIONS count=102 rows=2");
    hears(ada, "CONNECTION id=101");
    hears(ada, "CONNECTION id=102");
    hears_nothing(ada);
    asks(ada, "CONNECTIONS skip=500", "CONNECTIONS rows=0");
    asks(ada, "CONNECTIONS all", "ERR code=bad-value key=skip");
}

TEST(a_long_round_trip_marks_the_row_until_a_short_one)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    asks(bob, "PING rtt=300", "PONG");
    assert_row(ada, "ROW name=bob lag=\"\"");
    asks(bob, "PING rtt=301", "PONG");
    sim_advance_ms(100);
    hears_later(ada, "ROW name=bob lag=1");
    asks(bob, "PING rtt=soon", "ERR code=bad-value key=rtt");
    asks(bob, "PING", "PONG");
    assert_row(ada, "ROW name=bob lag=1");
    asks(bob, "PING rtt=2", "PONG");
    assert_row(ada, "ROW name=bob lag=\"\"");

    /* The mark is the connection's, not the seat's. */
    asks(bob, "PING rtt=900", "PONG");
    resumed(bob);
    assert_row(ada, "ROW name=bob lag=\"\"");
}

TEST(output_that_is_not_taken_marks_the_row)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    peer_stall(bob, true);
    says(bob, "ROOM");
    sim_advance_ms(1100);
    hears_later(ada, "ROW name=bob lag=1");
    assert_true(message_number(asks(ada, "STATS", "STATS"), "waiting") > 0);
    peer_stall(bob, false);
    sim_advance_ms(1100);
    hears_later(ada, "ROW name=bob lag=\"\"");

    /* Once all is quiet, no link is looked at. */
    sim_advance_ms(3000);
    assert_true(alarms_next_ms(&sim.hub.alarms) == NEVER);
}

TEST(a_host_at_netcat_is_told_whose_link_is_bad)
{
    struct peer *ada = typist(), *bob = typist();

    says(ada, "JOIN ada");
    says(bob, "JOIN bob");
    says(bob, "PING rtt=800");
    sim_advance_ms(3000);
    assert_contains(unread_by(ada), "# Bad link: bob. Type CONNECTIONS for the figures.\n");
    assert_lacks(unread_by(bob), "Bad link");

    for (int i = 0; i < 6; i++)
        says(seated("JOIN x"), "PING rtt=800");
    sim_advance_ms(3000);
    assert_contains(unread_by(ada), "# Bad link: bob, x, x2, x3, x4 and more. Type");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(refusals_and_closes_are_counted_by_cause),
        CONVERSATION(everyone_sees_the_connections_and_the_true_host_their_addresses),
        CONVERSATION(a_crowd_is_listed_a_hundred_at_a_time),
        CONVERSATION(a_long_round_trip_marks_the_row_until_a_short_one),
        CONVERSATION(output_that_is_not_taken_marks_the_row),
        CONVERSATION(a_host_at_netcat_is_told_whose_link_is_bad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
