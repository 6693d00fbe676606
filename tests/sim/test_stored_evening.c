/* The evening that a server stores, and what the next server makes of it. */
#include "proto/settings.h"
#include "server/flow/restore.h"
#include "server/state/room.h"
#include "tests/sim/talk.h"
#include "tests/unit/support/memory.h"

TEST(a_restart_keeps_the_tally_the_settings_and_the_result)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN \"b \\\"b\\\"\"");

    host_wins(ada);
    sim_advance_ms(100);
    asks(bob, "RESULT", "RESULT race=1");
    char *places = strdup(unread_by(bob));
    sim_restart(true, 0);

    says(ada = caller(), "JOIN ada");
    hears_later(ada, "ROW wins=1");
    asks(ada, "QUIT", "BYE");
    bob = seated("JOIN bob");
    asks(bob, "ROOM", "ROOM race=2 target=8");
    asks(bob, "RESULT", "RESULT race=1 reason=target name=ada by=target tile=8 record=main-1.race");
    assert_string_equal(unread_by(bob), places);
    free(places);
}

static void restart_with_flag(const char *key, uint32_t *setting, uint32_t value)
{
    sim.hub.config.given |= settings_bit(key);
    *setting = value;
    sim_restart(false, 0);
}

TEST(what_the_host_set_outlasts_an_old_flag_but_not_a_new_one)
{
    struct rules *flags = &sim.hub.config.rules;

    restart_with_flag("target", &flags->target, 64);
    asks(seated("JOIN ada"), "SET target=128 lives=3", "OK");
    restart_with_flag("target", &flags->target, 64);
    asks(seated("JOIN ada"), "ROOM", "ROOM target=128 lives=3");
    restart_with_flag("lives", &flags->lives, 0);
    asks(seated("JOIN ada"), "ROOM", "ROOM target=128 lives=0");
    restart_with_flag("target", &flags->target, 32);
    asks(seated("JOIN ada"), "ROOM", "ROOM target=32");
}

TEST(a_race_whose_record_lost_its_end_is_not_counted_twice)
{
    struct peer *ada = seated("JOIN ada");

    host_wins(ada);
    sim_advance_ms(100);
    sim.records->finished = false;
    sim.records->text.len = strstr(sim.records->text.bytes, "MOVE") - sim.records->text.bytes;
    sim_restart(true, 0);
    asks(seated("JOIN ada"), "ROOM", "ROOM phase=lobby race=2");
}

TEST(a_restart_counts_what_the_stored_evening_lacks)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.rules.best_of = 3;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    seated("JOIN rude");
    race_won_by(bob, ada);
    says(ada, "KICK 3");
    race_won_by(bob, ada);
    sim_advance_ms(100);
    sim.evenings->text.len = 0;
    for (int restarts = 0; restarts < 2; restarts++) {
        sim_restart(true, 0);
        ada = seated("JOIN ada");
        asks(ada, "RESULT", "RESULT race=2 champion=bob champion_points=3 record=main-2.race");
        asks(ada, "TALLY", "TALLY races=2 people=2");
    }
    says(ada, "CLEAR");
    sim_restart(true, 0);
    asks(seated("JOIN ada"), "TALLY", "TALLY races=0");
}

/* The samples must never change: they stand for the files that servers have stored. */
TEST(an_evening_of_version_1_keeps_its_match_its_host_and_its_earlier_records)
{
    char text[4096];

    read_sample(text, sizeof text, "version1-match.evening");
    assert_null(restore_evening(&sim.hub, span_of(text)));
    seated("JOIN bob");

    struct peer *ada = seated("JOIN ada");
    asks(ada, "ROOM", "ROOM race=3 host_name=ada");
    asks(ada, "RESULT", "RESULT race=2 best_of=3 match_race=2");
    assert_string_equal(result_record_of(room_find(&sim.hub, "main")->evening.result, 1),
                        "20261225-151132-main-1-9655.race");
}

TEST(an_evening_of_version_1_is_read_whole_or_not_at_all)
{
    char text[4096];
    size_t len = strlen(read_sample(text, sizeof text, "version1.evening"));

    for (size_t at = 0; at < len; at++) {
        /* All but the last line end is still whole. */
        assert_non_null(restore_evening(&sim.hub, (struct span){ text, MIN(at, len - 2) }));
        text[at] ^= 1;
        assert_non_null(restore_evening(&sim.hub, span_of(text)));
        text[at] ^= 1;
    }
    for (size_t allocation = 1; allocation <= 4; allocation++) {
        memory_fail_at(allocation);
        assert_string_equal(restore_evening(&sim.hub, span_of(text)), "out of memory");
    }
    assert_contains(restore_evening(&sim.hub, BYTES("EVENING version=2 sum=other\n")), "update");
    assert_null(restore_evening(&sim.hub, span_of(text)));
    assert_non_null(restore_evening(&sim.hub, span_of(text)));

    struct peer *ada = seated("JOIN ada");
    asks(ada, "ROOM", "ROOM race=2 target=8");
    asks(ada, "RESULT", "RESULT race=1 name=ada moves=3 rows=2");
    hears(ada, "PLACE rank=1 state=won wins=1 cells=8,2,0,2/0,0,0,0/0,0,0,0/0,0,0,0");
    asks(ada, "TALLY", "TALLY races=1 people=2");
    hears(ada, "ENTRY name=ada wins=1 points=1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_restart_keeps_the_tally_the_settings_and_the_result),
        CONVERSATION(what_the_host_set_outlasts_an_old_flag_but_not_a_new_one),
        CONVERSATION(a_race_whose_record_lost_its_end_is_not_counted_twice),
        CONVERSATION(a_restart_counts_what_the_stored_evening_lacks),
        CONVERSATION(an_evening_of_version_1_keeps_its_match_its_host_and_its_earlier_records),
        CONVERSATION(an_evening_of_version_1_is_read_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
