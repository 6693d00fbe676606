/* Bests and when they fall, and a game that is written out to be taken up again. */
#include <sodium.h>

#include "client/study/sequel.h"
#include "client/study/splits.h"
#include "tests/study/records.h"

static const struct record_seat seat = { { 7, 7 }, .player = true };

/* What the splits say of this board; empty if nothing. */
static const char *news_of(struct splits *splits, const char *cells, uint32_t score, uint64_t ms)
{
    static char news[128];
    struct game game = { .life = 1, .score = score, .board = board_of(cells) };

    return splits_note(splits, &rules_default, &game, ms, news, sizeof news) ? news : "";
}

TEST(each_best_is_announced_once_when_it_falls)
{
    struct splits splits = { feats_none(), feats_none() };

    assert_string_equal(news_of(&splits, "128,0,0/0,0,0/0,0,0", 700, 30000), "");
    assert_contains(news_of(&splits, "256,0,0/0,0,0/0,0,0", 1800, 60000), "to 256: 1:00.0");
    assert_contains(news_of(&splits, "512,0,0/0,0,0/0,0,0", 4000, 120000), "to 512: 2:00.0");

    splits_next_game(&splits);
    assert_string_equal(news_of(&splits, "256,0,0/0,0,0/0,0,0", 1800, 60000), "");
    assert_contains(news_of(&splits, "512,0,0/0,0,0/0,0,0", 4000, 119900), "to 512: 1:59.9");
    assert_contains(news_of(&splits, "512,4,0/0,0,0/0,0,0", 4004, 119950), "score, past 4000");
    assert_string_equal(news_of(&splits, "512,8,0/0,0,0/0,0,0", 4012, 119990), "");
}

TEST(a_game_on_known_tiles_sets_no_best)
{
    struct splits splits = { feats_none(), feats_none(), .known_tiles = true };

    assert_string_equal(news_of(&splits, "256,0,0/0,0,0/0,0,0", 1800, 1000), "");
    splits_next_game(&splits);
    assert_int_equal(splits.best.score, 0);
    assert_true(splits.best.reached_ms[8] == NEVER);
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

/* Plays a random game, and checks that its sequel stands where it stood. Returns whether the first
 * was still in play. */
static bool check_sequel(uint32_t target, uint32_t moves, uint32_t next_target)
{
    struct rules rules = rules_default;
    struct recording first, second;
    struct scribe scribe = scribe_new();

    rules.target = target;
    rules.lives = 1;

    struct buffer record = record_of_random_race(&rules, 1, moves);
    read_recording(&first, contents(&record));
    sequel_write(&first, &seat, &scribe.record);
    assert_int_equal(read_recording(&second, contents(&scribe.text)), RECORD_UNFINISHED);

    struct feats before = feats_of_recording(&first), after = feats_of_recording(&second);
    bool in_play = sequel_is_in_play(&first);
    assert_true(game_equal(&sequel_player(&first)->game, &sequel_player(&second)->game));
    assert_int_equal(second.reader.ms, first.reader.ms);
    assert_int_equal(second.reader.race.rules.target, next_target);
    assert_null(second.reader.race.winner);
    assert_non_null(tree_find(&second.reader.tokens, seat.token_hash));
    assert_int_equal(after.score, sequel_player(&first)->game.score);
    assert_memory_equal(before.reached_ms, after.reached_ms, sizeof before.reached_ms);
    recording_fini(&first);
    recording_fini(&second);
    buffer_fini(&record);
    buffer_fini(&scribe.text);
    return in_play;
}

TEST(a_sequel_has_the_same_board_and_clock_and_after_a_win_twice_the_target)
{
    assert_true(check_sequel(2048, 30, 2048));
    assert_false(check_sequel(32, 1000, 64));
    assert_false(check_sequel(2048, 1000, 2048));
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
        cmocka_unit_test(a_sequel_has_the_same_board_and_clock_and_after_a_win_twice_the_target),
        cmocka_unit_test(there_is_no_playing_on_past_the_largest_target),
    };

    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
