/* Bests and when they fall, and the local game. */
#include <sodium.h>

#include "client/local/local_game.h"
#include "client/tools/solo/splits.h"
#include "tests/tools/records.h"

/* What the splits say of this board; empty if nothing. */
static const char *news_of(struct splits *splits, const char *cells, uint32_t score, uint64_t ms)
{
    static char news[128];
    struct game game = { .life = 1, .score = score, .board = board_of(cells) };

    return splits_note(splits, &rules_default, &game, ms, news, sizeof news) ? news : "";
}

TEST(each_best_is_announced_once_when_it_falls)
{
    struct splits splits = { milestones_none(), milestones_none() };

    assert_string_equal(news_of(&splits, "128,0,0/0,0,0/0,0,0", 700, 30000), "");
    assert_contains(news_of(&splits, "256,0,0/0,0,0/0,0,0", 1800, 60000), "to 256: 1:00.0");
    assert_contains(news_of(&splits, "512,0,0/0,0,0/0,0,0", 4000, 120000), "to 512: 2:00.0");

    splits = (struct splits){ splits.game, milestones_none() };
    assert_string_equal(news_of(&splits, "256,0,0/0,0,0/0,0,0", 1800, 60000), "");
    assert_contains(news_of(&splits, "512,0,0/0,0,0/0,0,0", 4000, 119900), "to 512: 1:59.9");
    assert_contains(news_of(&splits, "512,4,0/0,0,0/0,0,0", 4004, 119950), "score, past 4000");
    assert_string_equal(news_of(&splits, "512,8,0/0,0,0/0,0,0", 4012, 119990), "");
}

TEST(a_game_on_known_tiles_sets_no_best)
{
    struct splits splits = { milestones_none(), milestones_none(), .known_tiles = true };

    assert_string_equal(news_of(&splits, "256,0,0/0,0,0/0,0,0", 1800, 1000), "");
}

TEST(the_tiles_that_are_timed_lie_between_the_start_and_the_target)
{
    struct rules rules = rules_default;
    uint8_t powers[SPLIT_TILES_MAX];

    rules.target = 8192;
    assert_int_equal(split_tiles(&rules, powers), 5);
    assert_memory_equal(powers, ((uint8_t[]){ 8, 9, 10, 11, 13 }), 5);
    rules.target = 64;
    assert_int_equal(split_tiles(&rules, powers), 1);
    assert_int_equal(powers[0], 6);
    rules.target = 1024;
    rules.start = board_of("256,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    assert_int_equal(split_tiles(&rules, powers), 2);
    assert_int_equal(powers[0], 9);
}

static struct local_game game;
static struct scribe scribe;

/* Whatever the new tiles, `left` makes 256 and then 512. */
static void begin(uint32_t time_limit_s, uint32_t finish_s)
{
    struct rules rules = rules_default;
    struct seed seed = seed_from_text("demo");

    rules.target = 512;
    rules.time_limit_s = time_limit_s;
    rules.finish_s = finish_s;
    rules.start = board_of("128,128,128,128/0,0,0,0/0,0,0,0/0,0,0,0");
    scribe = scribe_new();
    local_begin(&game, &rules, &seed, "ada", &(struct record_header){ "main", .race = 1 },
                &scribe.record);
}

/* Its record must verify, and tell of this ending. */
static void check_ending(enum end_reason reason, uint64_t ms, uint64_t moves, uint32_t winner)
{
    struct recording recording;
    const struct record_reader *reader = &recording.reader;

    assert_true(game.over);
    assert_int_equal(recording_read(&recording, contents(&scribe.text)), RECORD_WHOLE);
    assert_int_equal(reader->reason, reason);
    assert_int_equal(reader->ms, ms);
    assert_int_equal(reader->moves, moves);
    assert_int_equal(reader->race.winner ? reader->race.winner->id : 0, winner);
    recording_fini(&recording);
    buffer_fini(&scribe.text);
}

TEST(a_local_clock_runs_only_when_it_is_told_to)
{
    begin(0, 0);
    assert_int_equal(local_clock_ms(&game, 9000), 0);
    local_run_clock(&game, 10000);
    assert_false(local_play(&game, EVENT_MOVE, DIR_UP, 10500));
    assert_true(local_play(&game, EVENT_MOVE, DIR_LEFT, 11000));
    local_stop_clock(&game, 12000);
    local_run_clock(&game, 500000);
    assert_true(local_play(&game, EVENT_MOVE, DIR_LEFT, 500300));
    local_watch_clock(&game, 600000);
    check_ending(END_TARGET, 2300, 2, game.player.id);
}

TEST(a_local_move_after_the_time_limit_does_not_count)
{
    begin(5, 0);
    local_run_clock(&game, 1000);
    assert_int_equal(local_watch_clock(&game, 1000), 6000);
    assert_true(local_play(&game, EVENT_MOVE, DIR_LEFT, 5999));
    assert_false(local_play(&game, EVENT_MOVE, DIR_LEFT, 6001));
    check_ending(END_TIME, 5000, 1, 0);
}

TEST(behind_a_local_rival_there_is_time_to_finish)
{
    struct racer rival = { .name = "bob" };

    begin(0, 10);
    local_add_racer(&game, &rival);
    local_run_clock(&game, 0);
    local_step(&game, &(struct event){ EVENT_MOVE, &rival, DIR_LEFT, 100 });
    local_step(&game, &(struct event){ EVENT_MOVE, &rival, DIR_LEFT, 200 });
    assert_true(local_play(&game, EVENT_MOVE, DIR_LEFT, 10199));
    assert_true(local_in_play(&game));
    assert_false(local_play(&game, EVENT_MOVE, DIR_LEFT, 20000));
    check_ending(END_TARGET, 10200, 3, rival.id);
}

TEST(there_is_no_playing_on_past_the_largest_target)
{
    assert_true(rules_have_higher_target(&(struct rules){ .size = 3, .target = 512 }));
    assert_false(rules_have_higher_target(&(struct rules){ .size = 3, .target = 1024 }));
    assert_false(rules_have_higher_target(&(struct rules){ .size = 8, .target = TILE_MAX }));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_best_is_announced_once_when_it_falls),
        cmocka_unit_test(a_game_on_known_tiles_sets_no_best),
        cmocka_unit_test(the_tiles_that_are_timed_lie_between_the_start_and_the_target),
        cmocka_unit_test(a_local_clock_runs_only_when_it_is_told_to),
        cmocka_unit_test(a_local_move_after_the_time_limit_does_not_count),
        cmocka_unit_test(behind_a_local_rival_there_is_time_to_finish),
        cmocka_unit_test(there_is_no_playing_on_past_the_largest_target),
    };

    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
