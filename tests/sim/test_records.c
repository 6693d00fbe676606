/* Which races get a record, what the result says of it, and how guests fetch it. */
#include "server/commands/record.h"
#include "tests/sim/talk.h"

static size_t count_records(void)
{
    size_t count = 0;

    for (const struct sim_record *record = sim.records; record; record = record->next)
        count++;
    return count;
}

/* Someone at `address` who has begun a race in a room of their own, and made a move. */
static struct peer *racing_from(const char *address, int room)
{
    struct peer *peer = sim_connect(address);

    says(peer, "JOIN guest room=r%d", room);
    start_race(peer);
    plays(peer, "right");
    return peer;
}

static const struct message *stop(struct peer *host)
{
    says(host, "STOP");
    return hears_later(host, "END");
}

static struct peer *after_a_race_of(int moves)
{
    struct peer *ada = seated("JOIN ada");

    asks(ada, "SET size=8 target=131072", "OK");
    start_race(ada);
    for (int i = 0; i < moves; i++)
        says(ada, "MOVE %s", direction_words[i % 4]);
    stop(ada);
    return ada;
}

TEST(a_race_in_which_nobody_moved_has_no_record_and_no_complaint)
{
    struct peer *ada = seated("JOIN ada");

    start_race(ada);

    const struct message *end = stop(ada);
    assert_null(message_get(end, "record"));
    assert_null(message_get(end, "record_error"));
    assert_int_equal(count_records(), 0);
    asks(ada, "RECORD", "ERR code=not-allowed");
}

TEST(races_cannot_be_begun_faster_than_a_disk_can_take_their_records)
{
    struct peer *ada = typist();

    says(ada, "JOIN ada");
    types(ada, span_of(repeated("START\nright\nSTOP\n", 1000)));
    hears_later(ada, "BYE code=too-fast");
    assert_in_range(count_records(), 150, 200);
}

TEST(connecting_again_gets_an_address_no_more_records)
{
    const size_t allowed = BUDGET_LINES / BUDGET_LINES_A_FILE;

    for (int visit = 0; visit < 30; visit++) {
        struct peer *guest = sim_connect("10.0.0.66");
        says(guest, "JOIN guest room=side");
        types(guest, span_of(repeated("5 START\n10 MOVE right\n4 STOP\n", 150)));
        says(guest, "QUIT");
    }
    assert_int_equal(count_records(), allowed);
    assert_non_null(
        strstr(message_text(stop(racing_from("10.0.0.66", 1)), "record_error"), "--max-rate"));

    /* Nobody else pays for it, even in a race with that guest in it. */
    struct peer *greedy = sim_connect("10.0.0.66"), *ada = seated("WATCH");
    says(greedy, "JOIN guest");
    start_race(ada, greedy);
    plays(greedy, "right");
    assert_string_equal(message_text(stop(ada), "record"), "main-1.race");

    sim_advance_ms(1000);
    assert_string_equal(message_text(stop(racing_from("10.0.0.66", 2)), "record"), "r2-1.race");
}

TEST(one_long_race_draws_on_the_same_budget)
{
    struct peer *guest = racing_from("10.0.0.66", 1);

    while (budget_take(&sim.hub.budget, guest->session, 100))
        continue;
    for (int i = 0; i < 200; i++)
        says(guest, "MOVE %s", direction_words[i % 4]);
    says(guest, "RETRY");
    for (int i = 0; i < 200; i++)
        says(guest, "MOVE %s", direction_words[i % 4]);
    assert_int_equal(count_records(), 0);
    assert_non_null(message_get(stop(guest), "record_error"));
}

TEST(records_leave_descriptors_for_newcomers_and_for_other_addresses)
{
    sim.hub.config.max_files = 90;
    for (int room = 0; room < 100; room++)
        hangs_up(racing_from("10.0.0.66", room));
    assert_int_equal(sim.hub.journals, 27);
    assert_non_null(
        strstr(message_text(stop(racing_from("10.0.0.66", 100)), "record_error"), "ulimit -n"));
    assert_string_equal(message_text(stop(racing_from("10.0.0.7", 101)), "record"), "r101-1.race");
    for (int i = 0; i < 60; i++)
        asks(caller(), "WATCH", "WELCOME");
}

TEST(a_crowd_leaves_an_eighth_of_the_descriptors_that_records_would_take)
{
    sim.hub.config.max_files = 80;
    for (int room = 0; room < 50; room++)
        seated("WATCH");
    for (int room = 0; room < 15; room++)
        racing_from(text_format((char[16]){ 0 }, 16, "10.0.0.%d", room), room);
    assert_int_equal(sim.hub.journals, 10);
}

TEST(a_connection_without_a_seat_gives_way_to_a_record)
{
    struct peer *ada = seated("JOIN ada"), *idler = caller();

    sim.hub.config.max_files = 30;
    for (int i = 2; i < 30; i++)
        caller();
    start_race(ada);
    assert_true(idler->closed);
    assert_int_equal(sim.hub.sessions.open_count + sim.hub.journals, 30);
}

TEST(the_result_says_why_there_is_no_record_also_after_a_restart)
{
    sim.disk_fault = "read-only file system";

    struct peer *ada = after_a_race_of(2);
    asks(ada, "RESULT", "RESULT record_error=\"read-only file system\"");
    asks(ada, "RECORD", "ERR code=not-allowed");
    sim_restart(false, 0);
    assert_null(message_get(
        asks(seated("JOIN ada"), "RESULT", "RESULT record_error=\"read-only file system\""),
        "record"));
}

TEST(a_record_that_fails_after_the_end_is_told_to_the_host_and_leaves_the_result)
{
    struct peer *ada = after_a_race_of(2), *bob = seated("JOIN bob");

    forgets(ada);
    record_lost(&sim.hub, &sim.records->journal, "disk full");
    hears(ada, "NOTICE text=\"The race's record could not be written: disk full\"");
    hears_nothing(bob);
    assert_null(message_get(asks(bob, "RESULT", "RESULT record_error=\"disk full\""), "record"));
}

TEST(so_it_does_when_the_room_is_empty_by_then)
{
    says(after_a_race_of(2), "QUIT");
    record_lost(&sim.hub, &sim.records->journal, "disk full");
    sim_settle();
    sim_restart(true, 0);
    asks(seated("JOIN ada"), "RESULT", "RESULT race=1 record_error=\"disk full\"");
}

TEST(the_parts_add_up_to_the_last_finished_record_while_the_next_race_is_on)
{
    struct peer *ada = after_a_race_of(1500), *eve = seated("WATCH");
    const struct buffer *record = &sim.records->text;
    struct buffer copy = { 0 };
    int parts = 0;

    asks(caller(), "RECORD", "ERR code=not-seated");
    start_race(ada, eve);
    plays(ada, "right");
    for (; copy.len < record->len; parts++) {
        forgets(eve);
        says(eve, "RECORD from=%zu", copy.len);
        hears(eve, "OK");

        const struct message *part = hears(eve, "PART name=main-1.race");
        uint32_t count = message_number(part, "count"), next = message_number(part, "next");
        assert_int_equal(message_number(part, "size"), record->len);
        while (count--) {
            append(&copy, span_of(message_text(hears(eve, "LINE"), "text")));
            append(&copy, BYTES("\n"));
        }
        assert_int_equal(copy.len, next);
    }
    assert_in_range(parts, 2, 4);
    assert_memory_equal(copy.bytes, record->bytes, record->len);
    buffer_fini(&copy);

    says(eve, "RECORD 99999999");
    assert_non_null(message_get(hears_later(eve, "PART"), "error"));
    asks(eve, "RECORD soon", "ERR code=bad-value key=from");
}

TEST(the_ten_records_before_the_last_can_be_had_too_also_after_a_restart)
{
    struct peer *ada = after_a_race_of(2);

    for (int race = 2; race <= 12; race++) {
        start_race(ada);
        plays(ada, "right");
        asks(ada, "STOP", "OK");
    }
    sim_advance_ms(100);
    sim_restart(true, 0);
    ada = seated("JOIN ada");
    asks(ada, "RECORD race=2", "OK");
    hears(ada, "PART name=main-2.race");
    asks(ada, "RECORD race=12", "OK");
    hears(ada, "PART name=main-12.race");
    asks(ada, "RECORD race=1", "ERR code=not-allowed");
    asks(ada, "RECORD race=0", "ERR code=not-allowed");
    asks(ada, "RECORD race=13", "ERR code=not-allowed");
    asks(ada, "RECORD race=last", "ERR code=bad-value key=race");
}

TEST(a_slow_disk_holds_up_no_move_and_the_asker_may_be_gone_by_then)
{
    struct peer *ada = after_a_race_of(2), *gone = seated("WATCH");

    start_race(ada);
    sim.disk_stalled = true;
    asks(gone, "RECORD", "OK");
    hangs_up(gone);
    asks(ada, "RECORD", "OK");
    asks(ada, "RECORD", "ERR code=wrong-phase");
    asks(ada, "MOVE right", "BOARD moved=1");
    sim.disk_stalled = false;
    sim_settle();
    hears_later(ada, "PART name=main-1.race from=0");
}

TEST(no_secret_reaches_a_record)
{
    sim.hub.config.password = "sesame";
    sim.hub.config.host_key = "chalk";
    struct peer *ada = resumed(seated("JOIN ada password=sesame key=chalk"));

    start_race(ada);
    plays(ada, "right");
    stop(ada);
    assert_record_is_whole();
    assert_lacks(sim.records->text.bytes, "sesame");
    assert_lacks(sim.records->text.bytes, "chalk");
    assert_lacks(sim.records->text.bytes, token_of(ada) + strlen("main."));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_race_in_which_nobody_moved_has_no_record_and_no_complaint),
        CONVERSATION(races_cannot_be_begun_faster_than_a_disk_can_take_their_records),
        CONVERSATION(connecting_again_gets_an_address_no_more_records),
        CONVERSATION(one_long_race_draws_on_the_same_budget),
        CONVERSATION(records_leave_descriptors_for_newcomers_and_for_other_addresses),
        CONVERSATION(a_crowd_leaves_an_eighth_of_the_descriptors_that_records_would_take),
        CONVERSATION(a_connection_without_a_seat_gives_way_to_a_record),
        CONVERSATION(the_result_says_why_there_is_no_record_also_after_a_restart),
        CONVERSATION(a_record_that_fails_after_the_end_is_told_to_the_host_and_leaves_the_result),
        CONVERSATION(so_it_does_when_the_room_is_empty_by_then),
        CONVERSATION(the_parts_add_up_to_the_last_finished_record_while_the_next_race_is_on),
        CONVERSATION(the_ten_records_before_the_last_can_be_had_too_also_after_a_restart),
        CONVERSATION(a_slow_disk_holds_up_no_move_and_the_asker_may_be_gone_by_then),
        CONVERSATION(no_secret_reaches_a_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
