/* Winding a record back and forth, and taking one player's game out of it. */
#include <sodium.h>

#include "client/tools/replay/replay.h"
#include "core/rank.h"
#include "tests/tools/records.h"

static struct replay replay;
static struct buffer record;

static void open_random_race(uint32_t players, uint32_t events)
{
    record = record_of_random_race(&rules_default, players, events);
    memset(&replay, 0, sizeof replay);
    assert_int_equal(recording_read(&replay.recording, contents(&record)), RECORD_UNFINISHED);
    replay_open(&replay, contents(&record));
}

static int close_race(void **state)
{
    (void)state;
    replay_fini(&replay);
    buffer_fini(&record);
    return 0;
}

static void check_against_reading_from_the_start(void)
{
    struct record_reader reader = { 0 };
    struct span unread = contents(&record);

    for (size_t line = 0; line < replay.position; line++)
        assert_int_equal(record_read(&reader, &unread), RECORD_LINE);
    assert_int_equal(replay.view.table.count, rank_count(&reader.race));
    for (size_t i = 0; i < replay.view.table.count; i++) {
        const struct racer *racer = rank_at(&reader.race, i + 1);
        assert_int_equal(replay.view.table.rows[i].id, racer->id);
        assert_int_equal(replay.view.table.rows[i].best, racer->best.score);
        assert_true(board_equal(&replay.view.table.rows[i].board, &racer->game.board));
    }
    record_reader_fini(&reader);
}

TEST(any_way_of_getting_somewhere_shows_the_same_race)
{
    struct dice dice = { 2 };

    open_random_race(5, 3000);
    for (int i = 0; i < 40; i++) {
        uint64_t ms = dice_roll(&dice, replay.chart.length_ms + 100);
        replay_seek(&replay, ms);
        assert_int_equal(replay.reader.ms, MIN(ms, replay.chart.length_ms) / 10 * 10);
        replay_step(&replay, dice_one_in(&dice, 2));
        check_against_reading_from_the_start();
    }
}

TEST(stepping_back_reads_only_the_end_of_what_came_before)
{
    open_random_race(3, 20000);
    replay_seek(&replay, NEVER);
    /* No reader could get through this. */
    memset(record.bytes, '?', record.len - 64 * 1024);
    for (uint64_t moves = replay.reader.moves, left = 20; left > 0; left--) {
        replay_step(&replay, false);
        assert_int_equal(replay.reader.moves, --moves);
    }
}

TEST(the_player_who_is_followed_has_a_row_and_the_steps)
{
    open_random_race(150, 3000);
    replay_seek(&replay, NEVER);

    const struct racer *last = rank_at(&replay.recording.reader.race, 150);
    replay_follow(&replay, last->id);
    assert_int_equal(table_find(&replay.view.table, last->id)->rank, 150);
    assert_true(game_equal(&replay.view.game, &last->game));
    replay_step(&replay, false);
    replay_step(&replay, false);
    assert_int_equal(replay.view.game.moves, last->game.moves - 2);
    replay_step(&replay, true);
    assert_int_equal(replay.view.game.moves, last->game.moves - 1);
}

TEST(a_history_has_one_player_s_boards_through_every_life)
{
    struct history whole, rest;

    open_random_race(2, 1000);

    const struct racer *racer = recording_find(&replay.recording, "P2");
    assert_null(recording_find(&replay.recording, "p3"));
    assert_true(recording_history(&replay.recording, racer, 0, &whole));
    assert_true(racer->game.life > 1);
    assert_int_equal(history_length(&whole), 500 - (racer->game.life - 1));
    assert_true(game_equal(&whole.last, &racer->game));

    replay_seek(&replay, 200);
    assert_true(recording_history(&replay.recording, racer, replay.position, &rest));
    assert_int_equal(history_length(&rest), history_length(&whole) - 10);
    assert_true(game_equal(&history_at(&rest, 0)->before, &history_at(&whole, 10)->before));
    history_fini(&whole);
    history_fini(&rest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(any_way_of_getting_somewhere_shows_the_same_race, close_race),
        cmocka_unit_test_teardown(stepping_back_reads_only_the_end_of_what_came_before, close_race),
        cmocka_unit_test_teardown(the_player_who_is_followed_has_a_row_and_the_steps, close_race),
        cmocka_unit_test_teardown(a_history_has_one_player_s_boards_through_every_life, close_race),
    };

    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
