/* Fetching a record, from a server whose every message the test writes. */
#include "tests/sim/ada.h"

static const struct download *const download = &ada.client.follow_up.download;

static void hears_from_server(const char *payload)
{
    char frame[FRAME_MAX];
    size_t len = frame_write(frame, payload, strlen(payload));

    frame[len] = '\n';
    client_input(&ada.client, frame, len + 1, hub_now(&sim.hub));
}

/* What she says is noted, but the real server's answers never reach her. */
static void has_seen_a_race_end(void)
{
    arrives((struct client_config){ "ada", .fetches_records = true });
    presses("\n");
    ada.hears_late = true;
    hears_from_server("END race=1 reason=stopped record=one.race");
    assert_int_equal(has_said("RECORD from=0"), 1);
}

/* As the screen's side does, once it has kept a record or told of a failure. */
static void takes_it(void)
{
    download_fini(&ada.client.follow_up.download);
    hears_from_server("PONG");
}

TEST(a_record_comes_in_parts_and_is_asked_for_once)
{
    has_seen_a_race_end();
    hears_from_server("PART name=one.race size=13 from=0 next=8 count=2");
    hears_from_server("LINE text=\"a \\\"b\\\"\"");
    hears_from_server("LINE text=c");
    assert_int_equal(has_said("RECORD from=8"), 1);
    hears_from_server("PART name=one.race size=13 from=8 next=13 count=1");
    hears_from_server("LINE text=DONE");
    assert_int_equal(download->state, DOWNLOAD_WHOLE);
    assert_int_equal(download->text.len, 13);
    assert_memory_equal(download->text.bytes, "a \"b\"\nc\nDONE\n", 13);
    takes_it();
    assert_int_equal(has_said("RECORD"), 2);
}

TEST(it_goes_on_from_the_last_whole_line_after_a_lost_link)
{
    struct download own = { 0 };

    download_want(&own, 1, "one.race");
    own.state = DOWNLOAD_ASKED;
    download_hear(&own, message_of("PART name=one.race size=99 from=0 next=50 count=9"));
    download_hear(&own, message_of("LINE text=abc"));
    download_lose_link(&own);
    assert_true(own.state == DOWNLOAD_DUE && own.text.len == 4);
    download_fini(&own);
}

TEST(a_record_is_finished_although_another_race_has_ended_meanwhile)
{
    has_seen_a_race_end();
    hears_from_server("PART name=one.race size=8 from=0 next=4 count=1");
    hears_from_server("LINE text=abc");
    hears_from_server("END race=2 reason=stopped record=two.race");
    hears_from_server("PART name=one.race size=8 from=4 next=8 count=1");
    hears_from_server("LINE text=def");
    assert_int_equal(download->state, DOWNLOAD_WHOLE);
    takes_it();
    assert_int_equal(has_said("RECORD from=0 race=2"), 1);
}

TEST(races_that_ended_while_the_link_was_down_are_fetched_first)
{
    arrives((struct client_config){ "ada", .fetches_records = true });
    ada.hears_late = true;
    hears_from_server("ROOM phase=lobby race=4 best_of=1");
    hears_from_server("RESULT race=3 reason=stopped record=three.race rows=0");
    assert_int_equal(has_said("RECORD from=0 race=1"), 1);
    hears_from_server("ERR code=not-allowed tag=" TAG_RECORD);
    assert_int_equal(has_said("RECORD from=0 race=2"), 1);
    hears_from_server("PART name=two.race size=4 from=0 next=4 count=1");
    hears_from_server("LINE text=abc");
    assert_string_equal(download->name, "two.race");
    assert_int_equal(download->state, DOWNLOAD_WHOLE);
    takes_it();
    assert_int_equal(has_said("RECORD from=0 race=3"), 1);
}

TEST(a_server_cannot_make_it_hold_more_than_the_stated_size)
{
    has_seen_a_race_end();
    hears_from_server("PART name=one.race size=16777217 from=0 next=4 count=1");
    assert_int_equal(download->state, DOWNLOAD_FAILED);

    takes_it();
    hears_from_server("END race=2 reason=stopped record=two.race");
    hears_from_server("PART name=two.race size=4 from=0 next=4 count=1000");
    hears_from_server("LINE text=abc");
    hears_from_server("LINE text=def");
    assert_true(download->state == DOWNLOAD_FAILED && download->text.len == 0);
}

TEST(a_failure_is_told_and_not_tried_again)
{
    has_seen_a_race_end();
    hears_from_server("PART error=\"the file is gone\"");
    assert_string_equal(download->fault, "the file is gone");
    takes_it();
    assert_int_equal(has_said("RECORD"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_record_comes_in_parts_and_is_asked_for_once),
        CONVERSATION(it_goes_on_from_the_last_whole_line_after_a_lost_link),
        CONVERSATION(a_record_is_finished_although_another_race_has_ended_meanwhile),
        CONVERSATION(races_that_ended_while_the_link_was_down_are_fetched_first),
        CONVERSATION(a_server_cannot_make_it_hold_more_than_the_stated_size),
        CONVERSATION(a_failure_is_told_and_not_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
