/* Wins belong to a person, and everyone can learn the result. */
#include "proto/settings.h"
#include "server/flow/restore.h"
#include "server/flow/rooms.h"
#include "tests/sim/talk.h"
#include "tests/unit/support/memory.h"

/* The host sets a race to 8, and wins it. */
static void win(struct peer *host)
{
    asks(host, "SET target=8", "OK");
    race_won_by(host, host);
    forgets(host);
}

static void assert_wins(const char *join, const char *row)
{
    struct peer *peer = caller();

    says(peer, "%s", join);
    hears_later(peer, row);
    asks(peer, "QUIT", "BYE");
}

TEST(wins_come_back_with_the_name_however_the_seat_ended)
{
    struct peer *zoe = seated("JOIN Zoë"), *eve = seated("WATCH");

    seated("JOIN rival");
    win(zoe);
    asks(zoe, "QUIT", "BYE");
    assert_wins("JOIN ZOË", "ROW name=ZOË wins=1");
    hangs_up(zoe = seated("JOIN Zoë"));
    sim_advance_ms(60000);
    hears(resumed(zoe), "ERR code=wrong-token");
    assert_wins("JOIN zoë", "ROW name=zoë wins=1");
    assert_wins("JOIN zoe", "ROW name=zoe wins=0");
    asks(eve, "TALLY", "TALLY races=1 people=2 rows=2");
    hears(eve, "ENTRY rank=1 name=zoë races=1 wins=1 best=12 best_ms=1 id=\"\"");
}

TEST(someone_who_is_away_when_they_win_keeps_the_win)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    start_race(ada, bob);
    plays(bob, "right", "left");
    hangs_up(bob);
    sim_advance_ms(100000);
    asks(ada, "STOP", "OK");
    assert_wins("JOIN bob", "ROW name=bob wins=1");
}

TEST(someone_who_quits_a_race_and_joins_it_again_is_the_same_person)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    win(ada);
    start_race(ada, bob);
    asks(ada, "QUIT", "BYE");
    asks(ada = caller(), "JOIN ada", "WELCOME name=ada wanted=\"\"");
    forgets(ada);
    plays(ada, TO_EIGHT);
    asks(bob, "TALLY", "TALLY");
    hears(bob, "ENTRY name=ada races=2 wins=2 id=3");
}

TEST(an_empty_room_is_remembered_for_twelve_hours)
{
    struct peer *ada = seated("JOIN ada");

    win(ada);
    asks(ada, "QUIT", "BYE");
    asks(caller(), "ROOMS", "ROOMS count=0");
    sim_advance_ms(EMPTY_ROOM_MS - 1);
    ada = seated("JOIN ada");
    asks(ada, "ROOM", "ROOM race=2 target=8 host=2");
    asks(ada, "QUIT", "BYE");
    sim_advance_ms(EMPTY_ROOM_MS);
    assert_int_equal(sim.evenings->text.len, 0);
    assert_wins("JOIN ada", "ROW id=1 wins=0");
}

TEST(past_their_bound_the_oldest_empty_room_is_forgotten)
{
    sim.io.store = NULL;
    for (size_t i = 0; i <= EMPTY_ROOMS_BYTES / sizeof(struct room); i++) {
        char name[16];
        struct room *room = rooms_open(&sim.hub, text_format(name, sizeof name, "r%zu", i));
        room->chosen = 1;
        rooms_catch_up(room);
    }
    assert_null(room_find_empty(&sim.hub, "r0"));
    assert_non_null(room_find_empty(&sim.hub, "r1"));
    assert_in_range(sim.hub.empty_rooms_bytes, 1, EMPTY_ROOMS_BYTES);
}

TEST(past_their_bound_whoever_has_been_absent_longest_is_forgotten)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");
    struct evening *evening = &room_find(&sim.hub, "main")->evening;

    win(ada);
    asks(bob, "QUIT", "BYE");
    for (uint64_t i = 0; i < ABSENT_PEOPLE_MAX; i++) {
        evening_add_person(evening, (struct key){ i, 0 }, "x");
        evening_set_present(evening, (struct key){ i, 0 }, false);
    }
    asks(ada, "TALLY", "TALLY people=1");
    hears(ada, "ENTRY name=ada");
}

TEST(the_host_clears_the_tally)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    win(ada);
    asks(bob, "CLEAR", "ERR code=not-allowed");
    asks(ada, "CLEAR", "OK");
    asks(bob, "TALLY", "TALLY races=0 people=0");
    asks(bob, "RESULT", "RESULT race=0 rows=0");
    asks(bob, "SCORES", "SCORES");
    hears(bob, "ROW name=ada wins=0");
}

TEST(a_restart_keeps_the_tally_the_settings_and_the_result)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN \"b \\\"b\\\"\"");

    win(ada);
    sim_advance_ms(100);
    asks(bob, "RESULT", "RESULT race=1");
    char *places = strdup(unread_by(bob));
    sim_restart(true, 0);

    assert_wins("JOIN ada", "ROW wins=1");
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

    win(ada);
    sim_advance_ms(100);
    sim.records->finished = false;
    sim.records->text.len = strstr(sim.records->text.bytes, "MOVE") - sim.records->text.bytes;
    sim_restart(true, 0);
    asks(seated("JOIN ada"), "ROOM", "ROOM phase=lobby race=2");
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

TEST(the_result_is_told_again_only_to_whoever_asks)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");

    asks(cy, "FEED rows=1", "OK");
    win(ada);
    bob = resumed(bob);
    assert_lacks(unread_by(bob), "WINNER");
    start_race(ada);
    asks(cy, "RESULT", "RESULT race=1 id=1 by=target score=12 moves=3 players=3 rows=2");
    hears(cy, "PLACE rank=1 name=ada state=won");
    hears(cy, "PLACE rank=3 name=cy");
    hears_nothing(cy);

    struct peer *late = typist();
    says(late, "WATCH");
    says(late, "RESULT");
    assert_contains(unread_by(late), "# ada wins, first to 8");
}

TEST(a_place_below_the_first_hundred_is_still_told)
{
    struct peer *host = seated("JOIN host"), *last = NULL;

    for (int i = 0; i < PLACES_MAX + 1; i++)
        last = seated("JOIN guest");
    win(host);
    asks(last, "RESULT", "RESULT players=102 rows=11");
    hears_later(last, "PLACE rank=102");
    asks(last, "TALLY", "TALLY people=102 rows=101");
    hears_later(last, "ENTRY rank=102");
}

TEST(a_result_has_the_winning_life_and_not_a_later_retry)
{
    start_from("8,16,8/32,64,32/16,128,128");
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");
    const char *const directions[] = { "left", "up", "right", "down" };
    char expected[200];

    start_race(ada, bob);
    for (size_t i = 0; !strstr(ada->received.bytes, "state=stuck"); i++)
        says(ada, "MOVE %s", directions[i % DIRECTIONS]);
    const struct message *stuck = asks(ada, "BOARD", "BOARD state=stuck retry_ms=60000");
    snprintf(expected, sizeof expected,
             "PLACE life=2 score=0 best_life=1 best_tile=256 best_cells=%s",
             message_text(stuck, "cells"));
    asks(ada, "RETRY", "BOARD life=2 retry_ms=\"\"");
    asks(ada, "STOP", "OK");
    hears_later(bob, "ROW name=ada tile=128 best_tile=256");
    asks(bob, "RESULT", "RESULT name=ada by=score tile=256");
    hears(bob, expected);
}

TEST(a_result_keeps_hidden_boards_hidden)
{
    sim.hub.config.rules.boards = BOARDS_NONE;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    win(ada);
    asks(bob, "RESULT", "RESULT");
    hears(bob, "PLACE name=ada cells=\"\"");
    hears(bob, "PLACE name=bob cells=0,0,0,0/0,2,0,0/0,0,0,4/0,0,0,0");
}

TEST(a_removed_name_leaves_the_rows_the_result_and_the_tally)
{
    struct peer *ada = seated("JOIN ada"), *rude = seated("JOIN rude");

    win(ada);
    start_race(ada, rude);
    asks(ada, "KICK 2", "OK");
    sim_advance_ms(500);
    hears(ada, "ROOM");
    says(ada, "RESULT");
    says(ada, "TALLY");
    says(ada, "SCORES");
    assert_lacks(unread_by(ada), "rude");
    sim_restart(true, 0);
    ada = resumed(ada);
    hears_later(ada, "ROW id=2 name=removed removed=1 state=left");
    says(ada, "STOP");
    says(ada, "TALLY");
    assert_lacks(unread_by(ada), "rude");
    asks(seated("JOIN rude"), "TALLY", "TALLY people=2");
}

TEST(a_winner_who_joins_again_while_the_rest_finish_has_the_win)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.rules.finish_s = 10;
    struct peer *bob = seated("JOIN bob"), *ada = seated("JOIN ada");

    start_race(bob, ada);
    plays(ada, TO_EIGHT);
    says(ada, "QUIT");
    ada = seated("JOIN ada");
    sim_advance_ms(10000);
    asks(ada, "SCORES", "SCORES");
    hears_later(ada, "ROW id=3 name=ada wins=1");
    assert_record_is_whole();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(wins_come_back_with_the_name_however_the_seat_ended),
        CONVERSATION(someone_who_is_away_when_they_win_keeps_the_win),
        CONVERSATION(someone_who_quits_a_race_and_joins_it_again_is_the_same_person),
        CONVERSATION(an_empty_room_is_remembered_for_twelve_hours),
        CONVERSATION(past_their_bound_the_oldest_empty_room_is_forgotten),
        CONVERSATION(past_their_bound_whoever_has_been_absent_longest_is_forgotten),
        CONVERSATION(the_host_clears_the_tally),
        CONVERSATION(a_restart_keeps_the_tally_the_settings_and_the_result),
        CONVERSATION(what_the_host_set_outlasts_an_old_flag_but_not_a_new_one),
        CONVERSATION(a_race_whose_record_lost_its_end_is_not_counted_twice),
        CONVERSATION(an_evening_of_version_1_keeps_its_match_its_host_and_its_earlier_records),
        CONVERSATION(an_evening_of_version_1_is_read_whole_or_not_at_all),
        CONVERSATION(the_result_is_told_again_only_to_whoever_asks),
        CONVERSATION(a_place_below_the_first_hundred_is_still_told),
        CONVERSATION(a_result_has_the_winning_life_and_not_a_later_retry),
        CONVERSATION(a_result_keeps_hidden_boards_hidden),
        CONVERSATION(a_removed_name_leaves_the_rows_the_result_and_the_tally),
        CONVERSATION(a_winner_who_joins_again_while_the_rest_finish_has_the_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
