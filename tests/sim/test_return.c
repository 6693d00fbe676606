/* Coming back: after a lost connection, and after the server itself was lost. */
#include "server/flow/restore.h"
#include "server/flow/shutdown.h"
#include "tests/sim/talk.h"
#include "tests/unit/support/memory.h"
#include "tests/unit/support/scribe.h"

TEST(resume_gives_the_same_board_and_replaces_an_older_connection)
{
    struct peer *ada = seated("JOIN ada");

    start_race(ada);
    plays(ada, "right", "left");
    struct peer *again = resumed(ada);
    hears(ada, "BYE code=replaced");
    hears(again, "WELCOME id=1 name=ada");
    hears_later(again, "BOARD moves=2 cells=0,0,0,2/4,0,0,0/4,0,0,0/0,0,0,0");
}

TEST(in_the_lobby_a_seat_is_kept_for_the_grace_time)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    hangs_up(bob);
    sim_advance_ms(59999);
    asks(ada, "SCORES", "SCORES players=2");
    hears_later(ada, "ROW name=bob away=1");
    sim_advance_ms(1);
    asks(ada, "SCORES", "SCORES players=1");
    hears(resumed(bob), "ERR code=wrong-token");
}

TEST(in_a_race_a_seat_is_kept_to_the_end_even_if_it_missed_go)
{
    sim.hub.config.rules.closed = true;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    hangs_up(bob);
    start_race(ada);
    sim_advance_ms(600000);
    hears_later(resumed(bob), "BOARD life=1 moves=0");
}

TEST(a_race_waits_for_an_absent_player_for_the_grace_time)
{
    struct peer *ada = seated("JOIN ada"), *eve = seated("WATCH");

    start_race(ada, eve);
    hangs_up(ada);
    sim_advance_ms(60000);
    hears_later(eve, "END reason=stuck ms=60000");
}

TEST(a_restart_keeps_boards_tokens_and_the_clock)
{
    for (int killed = 0; killed < 2; killed++) {
        struct peer *ada = seated(killed ? "JOIN ada room=a" : "JOIN ada room=b");

        start_race(ada);
        sim_advance_ms(700);
        plays(ada, "right", "left");
        sim_restart(killed, 300000);
        hears(ada, killed ? "" : "BYE code=shutdown");

        struct peer *again = resumed(ada);
        hears(again, "WELCOME id=1");
        hears(again, "ROOM phase=racing race=1 host=1");
        hears(again, "GO ms=700");
        hears(again, "BOARD moves=2 score=4");
        asks(again, "MOVE up", "BOARD cells=8,2,0,2/0,0,0,0/0,0,0,0/0,0,0,0");
    }
}

TEST(a_restored_race_keeps_its_settings_and_the_next_has_the_new_servers)
{
    struct peer *ada = seated("JOIN ada");

    start_race(ada);
    sim.hub.config.rules.size = 5;
    sim_restart(true, 0);
    ada = resumed(ada);
    hears_later(ada, "ROOM race=1 size=4");
    asks(ada, "STOP", "OK");
    hears_later(ada, "ROOM race=2 size=5");
}

TEST(a_restored_race_that_nobody_returns_to_ends_with_a_whole_record)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");
    struct record_reader reader;

    start_race(ada, bob, cy);
    plays(bob, TO_EIGHT);
    asks(cy, "QUIT", "BYE");
    sim_restart(true, 0);
    hears(resumed(cy), "ERR code=wrong-token");
    sim_advance_ms(60000);
    assert_true(sim.records->finished);
    assert_int_equal(read_record_text(&reader, contents(&sim.records->text)), RECORD_WHOLE);
    assert_string_equal(reader.race.winner->name, "bob");
    assert_int_equal(sim.hub.seats, 0);
    record_reader_fini(&reader);
}

/* Whatever reached the file is there after a restart, on the board that really stood then. */
TEST(a_record_cut_at_any_byte_restores_every_whole_move)
{
    static const char *const boards[] = {
        "BOARD moves=0 cells=0,0,0,0/0,2,0,0/0,0,0,4/0,0,0,0",
        "BOARD moves=1 cells=0,0,0,0/2,0,0,2/0,0,0,4/0,0,0,0",
        "BOARD moves=2 cells=0,0,0,2/4,0,0,0/4,0,0,0/0,0,0,0",
        "BOARD moves=3 cells=8,2,0,2/0,0,0,0/0,0,0,0/0,0,0,0",
    };
    struct peer *ada = seated("JOIN ada");
    struct buffer whole = { 0 }, *text;

    start_race(ada);
    plays(ada, TO_EIGHT);
    text = &sim.records->text;
    append(&whole, contents(text));
    size_t dealt = strchr(strstr(whole.bytes, "ENTER"), '\n') - whole.bytes;

    for (size_t len = dealt; len <= whole.len; len++) {
        size_t moves = 0;
        for (const char *at = whole.bytes; (at = strstr(at + 1, "\nMOVE"));)
            moves += (size_t)(strchr(at + 1, '\n') - whole.bytes) <= len;
        text->len = 0;
        append(text, (struct span){ whole.bytes, len });
        sim_restart(true, 0);
        hears_later(resumed(ada), boards[moves]);
    }
    buffer_fini(&whole);
}

TEST(a_race_is_not_restored_into_a_taken_room_or_without_memory)
{
    struct peer *ada = seated("JOIN ada");
    struct journal unused = { 0 };
    struct record_reader reader;

    start_race(ada);
    read_record_text(&reader, contents(&sim.records->text));
    assert_false(restore_race(&sim.hub, &reader, &unused));
    asks(ada, "QUIT", "BYE");
    for (size_t allocation = 1; allocation <= 2; allocation++) {
        memory_fail_at(allocation);
        assert_false(restore_race(&sim.hub, &reader, &unused));
        assert_null(sim.hub.rooms.root);
    }
    record_reader_fini(&reader);
}

TEST(stopping_the_races_leaves_none_to_pick_up)
{
    struct peer *ada = seated("JOIN ada");

    start_race(ada);
    shutdown_stop_races(&sim.hub);
    hears(ada, "END reason=stopped");
    sim_restart(false, 0);
    assert_int_equal(sim.hub.seats, 0);
}

TEST(people_are_counted_until_they_quit_or_their_grace_time_is_over)
{
    struct peer *robot = seated("JOIN robot bot=1"), *eve = seated("WATCH"),
                *ada = seated("JOIN ada");

    hangs_up(eve);
    hangs_up(ada);
    asks(robot, "SCORES", "SCORES players=2 present=1 people=2");
    asks(resumed(ada), "QUIT", "BYE");
    sim_advance_ms(59999);
    asks(robot, "SCORES", "SCORES people=1");
    sim_advance_ms(100);
    hears_later(robot, "SCORES people=0");
}

TEST(a_client_that_promised_to_speak_is_away_when_it_falls_silent)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    asks(bob, "PING within=5", "ERR code=bad-value key=within");
    asks(bob, "PING within=5000", "PONG");
    asks(ada, "PING within=5000", "PONG");
    asks(ada, "PING within=0", "PONG");
    sim_advance_ms(4000);
    asks(bob, "PING", "PONG");
    sim_advance_ms(4999);
    assert_false(bob->closed);
    sim_advance_ms(1000);
    asks(ada, "SCORES", "SCORES");
    hears_later(ada, "ROW name=bob away=1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(resume_gives_the_same_board_and_replaces_an_older_connection),
        CONVERSATION(in_the_lobby_a_seat_is_kept_for_the_grace_time),
        CONVERSATION(in_a_race_a_seat_is_kept_to_the_end_even_if_it_missed_go),
        CONVERSATION(a_race_waits_for_an_absent_player_for_the_grace_time),
        CONVERSATION(a_restart_keeps_boards_tokens_and_the_clock),
        CONVERSATION(a_restored_race_keeps_its_settings_and_the_next_has_the_new_servers),
        CONVERSATION(a_restored_race_that_nobody_returns_to_ends_with_a_whole_record),
        CONVERSATION(a_record_cut_at_any_byte_restores_every_whole_move),
        CONVERSATION(a_race_is_not_restored_into_a_taken_room_or_without_memory),
        CONVERSATION(stopping_the_races_leaves_none_to_pick_up),
        CONVERSATION(people_are_counted_until_they_quit_or_their_grace_time_is_over),
        CONVERSATION(a_client_that_promised_to_speak_is_away_when_it_falls_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
