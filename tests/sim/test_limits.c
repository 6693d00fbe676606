/* Every limit, with its code and its line in the log. */
#include "tests/sim/talk.h"
#include "tests/unit/support/memory.h"

TEST(a_broken_stream_is_closed_with_its_reason)
{
    static const char *const cases[][3] = {
        { "1025", "BYE code=too-long", "(too-long)" },
        { "4 PINGS\n", "BYE code=bad-frame", "(bad-frame)" },
        { "POST / HTTP/1.1\r\n\r\nJOIN mallory\r\n", "BYE code=http", "(http)" },
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct peer *peer = caller();
        types(peer, span_of(cases[i][0]));
        hears(peer, cases[i][1]);
        hears_nothing(peer);
        assert_logged(cases[i][2]);
        assert_true(peer->shut && !peer->closed);
        sim_advance_ms(1000);
        assert_true(peer->closed);
    }
}

TEST(a_flood_gets_its_burst_and_then_goodbye)
{
    struct peer *flooder = typist();

    types(flooder, span_of(repeated("PING\n", 10000)));
    assert_lacks(unread_by(flooder), "BYE");
    sim_advance_ms(1000);
    types(flooder, span_of(repeated("PING\n", 2000)));
    assert_lacks(unread_by(flooder), "BYE");
    asks(flooder, "PING", "BYE code=too-fast");
    assert_logged("(too-fast)");
}

TEST(a_flooder_gets_its_turn_and_no_more)
{
    struct peer *flooder = typist();

    input_bytes(flooder->session, repeated("PING\n", 800), 4000);
    assert_string_equal(unread_by(flooder), repeated("PONG\n", 64));
    assert_false(flooder->read_from);
    sim_settle();
    assert_string_equal(unread_by(flooder), repeated("PONG\n", 800 - 64));
    asks(flooder, "PING", "PONG");
}

TEST(a_command_that_everyone_hears_of_counts_once_a_seat)
{
    struct peer *host = seated("JOIN host");

    for (int i = 1; i < 100; i++)
        seated("WATCH");
    for (int i = 0; i < 99; i++)
        asks(host, "HOST 1", "OK");
    says(host, "HOST 1");
    hears_later(host, "BYE code=too-fast");
}

TEST(a_host_may_hold_a_key_down_in_a_crowd)
{
    struct peer *host = seated("JOIN host"), *guest = NULL;

    for (int i = 1; i < 300; i++)
        asks(guest = seated("WATCH"), "FEED off", "OK");
    for (int i = 0; i < 30 * 20; i++) {
        asks(host, i % 2 ? "SET size=5" : "SET size=6", "OK");
        hears(host, i % 2 ? "ROOM size=5" : "ROOM size=6");
        sim_advance_ms(33);
    }
    forgets(guest);
    asks(host, "SET size=7", "OK");
    says(host, "START");
    hears(guest, "ROOM size=7");
    hears(guest, "GO");
}

TEST(a_stalled_reader_is_paused_and_then_gets_every_answer)
{
    struct peer *slow = typist();

    peer_stall(slow, true);
    types(slow, span_of(repeated("HELP\n", 500)));
    assert_in_range(slow->stuck.len, BACKLOG_PAUSE, 2 * BACKLOG_PAUSE);
    assert_false(slow->read_from);
    sim_advance_ms(29000);
    peer_stall(slow, false);
    sim_settle();
    for (int i = 0; i < 500; i++)
        hears(slow, "OK");
}

TEST(a_reader_that_is_behind_skips_standings_but_gets_the_latest)
{
    struct peer *ada = seated("JOIN ada"), *eve = seated("WATCH");

    start_race(ada, eve);
    peer_stall(eve, true);
    types(eve, span_of(repeated("4 HELP\n", 100)));
    size_t backlog = eve->stuck.len;
    for (const char **move = (const char *[]){ TO_EIGHT, NULL }; *move; move++) {
        plays(ada, *move);
        sim_advance_ms(1000);
    }
    assert_int_equal(eve->stuck.len, backlog);
    peer_stall(eve, false);
    sim_advance_ms(100);
    hears_later(eve, "ROW moves=3");
}

TEST(a_reader_is_dropped_after_30_s_without_progress_or_at_1_mib)
{
    sim.hub.config.max_rate = 0;
    struct peer *host = seated("JOIN host"), *eve = seated("WATCH");

    peer_stall(eve, true);
    says(eve, "PING");
    sim_advance_ms(29999);
    assert_false(eve->closed);
    sim_advance_ms(1);
    assert_logged("it had stopped reading");

    peer_stall(eve = seated("WATCH"), true);
    while (!eve->closed)
        says(host, "SET size=5");
    assert_in_range(eve->stuck.len, BACKLOG_MAX, BACKLOG_MAX + FRAME_MAX);
    assert_logged("1 MiB of output was waiting");
}

TEST(the_longest_queue_goes_when_all_together_pass_256_mib)
{
    struct peer *longest = caller();

    session_set_backlog(longest->session, BACKLOG_MAX);
    for (int i = 0; i < 255; i++)
        session_set_backlog(caller()->session, BACKLOG_MAX - 1);
    assert_false(longest->closed);
    session_set_backlog(caller()->session, BACKLOG_MAX - 1);
    assert_true(longest->closed);
    assert_int_equal(sim.hub.sessions.open_count, 256);
    assert_logged("of 256 MiB in all");
}

TEST(a_caller_without_a_seat_has_two_minutes)
{
    struct peer *idler = caller(), *ada = seated("JOIN ada");

    sim_advance_ms(119999);
    asks(idler, "PING", "PONG");
    sim_advance_ms(1);
    hears(idler, "BYE code=idle");
    asks(ada, "PING", "PONG");
    assert_logged("(idle)");
}

TEST(wrong_passwords_are_counted_by_connection_and_by_address)
{
    sim.hub.config.password = "sesame";
    struct peer *guesser = caller(), *neighbour = sim_connect("192.0.2.2");

    asks(guesser, "ROOMS", "ERR code=not-seated");
    asks(guesser, "JOIN g", "ERR code=wrong-password");
    for (int i = 0; i < 3; i++)
        asks(guesser, "JOIN g password=barley", "ERR code=wrong-password");
    asks(guesser, "JOIN g password=barley", "BYE code=denied");
    for (int i = 4; i < 60; i++)
        asks(caller(), "WATCH password=barley", "ERR code=wrong-password");
    asks(caller(), "WATCH password=sesame", "BYE code=denied");
    asks(neighbour, "WATCH password=sesame", "WELCOME");
    sim_advance_ms(60000);
    asks(caller(), "WATCH password=sesame", "WELCOME");
}

TEST(a_full_server_gives_away_the_seat_that_is_gone_longest)
{
    sim.hub.config.max_seats = 3;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");

    start_race(ada);
    asks(caller(), "JOIN dee", "ERR code=full");
    assert_logged("(full)");
    hangs_up(cy);
    hangs_up(bob);
    seated("JOIN dee");
    assert_logged("the seat of cy goes to a newcomer");
}

TEST(a_full_server_drops_a_seat_that_has_left_before_one_that_is_away)
{
    sim.hub.config.max_seats = 3;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");

    start_race(ada);
    hangs_up(bob);
    asks(cy, "QUIT", "BYE");
    seated("JOIN dee");
    hears(resumed(bob), "WELCOME");
}

TEST(at_the_file_limit_the_oldest_caller_without_a_seat_goes)
{
    sim.hub.config.max_files = 2;
    struct peer *idler = caller();

    seated("JOIN ada");
    seated("JOIN bob");
    hears(idler, "BYE code=full");
    for (int i = 0; i < 100; i++)
        hears(caller(), "BYE code=full");
    assert_in_range(sim.hub.sessions.closing_count, 1, 16);
}

TEST(a_flood_of_log_lines_is_summed_up)
{
    for (int i = 0; i < 300; i++)
        types(caller(), BYTES("9999"));
    seated("JOIN ada");
    sim_advance_ms(1000);
    assert_logged("ada joins");
    assert_logged("250 more lines of the kind \"too-long\"");
}

TEST(a_lack_of_memory_closes_only_the_connection_that_met_it)
{
    sim.hub.config.countdown_ms = 100;
    struct peer *ada = seated("JOIN ada");
    size_t allocation = 0, closed = 0;

    start_race(ada);
    do {
        struct peer *unlucky = typist();
        char script[64];
        memory_fail_at(++allocation);
        types(unlucky, BYTES("JOIN un"));
        snprintf(script, sizeof script, "lucky room=r%zu\nSTART\nd\nPING\n", allocation);
        types(unlucky, span_of(script));
        sim_advance_ms(100);
        closed += unlucky->closed;
    } while (memory_fail_at(0) == 0);
    assert_in_range(closed, 5, allocation - 1);
    assert_logged("out of memory");
    plays(ada, TO_EIGHT);
}

/* Everyone takes one name, gets ready, races, and leaves oldest first, a millisecond apart. */
static uint64_t bytes_for_a_crowd_of(size_t count)
{
    static struct peer *crowd[4000];
    uint64_t before = sim.bytes_written;

    for (size_t i = 0; i < count; i++)
        peer_send(crowd[i] = sim_connect("192.0.2.1"), "JOIN same");
    for (const char **command = (const char *[]){ "READY", "MOVE left", "QUIT", NULL }; *command;
         command++) {
        sim_settle();
        for (size_t i = 0; i < count; i++) {
            peer_send(crowd[i], *command);
            if (i % 50 == 49)
                sim_advance_ms(50);
        }
    }
    sim_advance_ms(1000);
    assert_int_equal(sim.hub.seats, 0);
    return sim.bytes_written - before;
}

TEST(a_crowds_traffic_grows_in_step_with_the_crowd)
{
    uint64_t small = bytes_for_a_crowd_of(1000);
    assert_in_range(bytes_for_a_crowd_of(4000), 3 * small, 6 * small);
}

static unsigned probes;

static void count_probe(struct session *session)
{
    (void)session;
    probes++;
}

TEST(a_browser_is_probed_when_it_is_quiet_and_given_up_when_it_does_not_answer)
{
    struct peer *ada = seated("JOIN ada");

    sim.io.probe = count_probe;
    ada->session->answers_probes = true;
    says(ada, "PING");
    sim_advance_ms(30000);
    assert_true(probes == 1 && !ada->closed);
    says(ada, "PING");
    sim_advance_ms(31000);
    assert_true(probes == 2 && !ada->closed);
    sim_advance_ms(1000);
    assert_true(ada->closed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_broken_stream_is_closed_with_its_reason),
        CONVERSATION(a_flood_gets_its_burst_and_then_goodbye),
        CONVERSATION(a_flooder_gets_its_turn_and_no_more),
        CONVERSATION(a_command_that_everyone_hears_of_counts_once_a_seat),
        CONVERSATION(a_host_may_hold_a_key_down_in_a_crowd),
        CONVERSATION(a_stalled_reader_is_paused_and_then_gets_every_answer),
        CONVERSATION(a_reader_that_is_behind_skips_standings_but_gets_the_latest),
        CONVERSATION(a_reader_is_dropped_after_30_s_without_progress_or_at_1_mib),
        CONVERSATION(the_longest_queue_goes_when_all_together_pass_256_mib),
        CONVERSATION(a_caller_without_a_seat_has_two_minutes),
        CONVERSATION(wrong_passwords_are_counted_by_connection_and_by_address),
        CONVERSATION(a_full_server_gives_away_the_seat_that_is_gone_longest),
        CONVERSATION(a_full_server_drops_a_seat_that_has_left_before_one_that_is_away),
        CONVERSATION(at_the_file_limit_the_oldest_caller_without_a_seat_goes),
        CONVERSATION(a_flood_of_log_lines_is_summed_up),
        CONVERSATION(a_lack_of_memory_closes_only_the_connection_that_met_it),
        CONVERSATION(a_crowds_traffic_grows_in_step_with_the_crowd),
        CONVERSATION(a_browser_is_probed_when_it_is_quiet_and_given_up_when_it_does_not_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
