/* What decides places and points: finishing after the winner, handicaps, and levels. */
#include "core/rank.h"
#include "core/sheet.h"
#include "tests/unit/support/check.h"

static struct race race;
static struct racer racers[5];

/* `left` merges the 2s, for a score of 4; `up` merges the 4s, and makes the target. */
static void begin(uint32_t finish_s, size_t entering)
{
    struct rules rules = { 3, 8, .finish_s = finish_s, .start = board_of("2,2,4/0,0,4/0,0,0") };
    struct seed seed = seed_from_text("places");

    race = (struct race){ 0 };
    for (size_t i = 0; i < COUNT_OF(racers); i++) {
        racers[i] = (struct racer){ .id = i + 1, .person = { i } };
        race_add(&race, &racers[i]);
    }
    race_begin(&race, &rules, &seed);
    for (size_t i = 0; i < entering; i++)
        race_step(&race, &(struct event){ EVENT_ENTER, &racers[i] });
}

static struct event move(size_t who, enum direction direction, uint64_t ms)
{
    return (struct event){ EVENT_MOVE, &racers[who], direction, ms };
}

static void play(struct event event)
{
    race_step(&race, &event);
}

static bool may(struct event event)
{
    return !race_forbids(&race, &event);
}

static void assert_points(const char *expected)
{
    char points[COUNT_OF(racers) + 1] = "-----";
    struct sheet *sheet = sheet_of(&race, END_STOPPED);

    for (size_t i = 0; i < sheet->count; i++)
        points[sheet->placings[i].person.major] = (char)('0' + sheet->placings[i].points);
    free(sheet);
    assert_string_equal(points, expected);
}

TEST(equal_scores_are_level_and_whoever_gave_up_gets_nothing)
{
    begin(0, 5);
    for (size_t who = 0; who < 3; who++)
        play(move(who, DIR_LEFT, 0));
    play((struct event){ EVENT_RESIGN, &racers[2] });
    play((struct event){ EVENT_LEAVE, &racers[4] });
    assert_points("33020");
}

TEST(a_seat_that_had_no_board_is_nobodys_rival)
{
    begin(0, 2);
    play(move(1, DIR_UP, 0));
    assert_points("01---");
}

TEST(those_who_follow_the_winner_are_placed_as_they_finish)
{
    begin(10, 4);
    play(move(2, DIR_UP, 1000));
    assert_int_equal(race_deadline_ms(&race), 11000);
    assert_false(may(move(2, DIR_LEFT, 1000)));
    play(move(0, DIR_UP, 2500));
    play((struct event){ EVENT_LEAVE, &racers[2] });
    assert_ptr_equal(rank_at(&race, 1), &racers[2]);
    assert_int_equal(rank_at(&race, 2)->won_ms, 2500);
    assert_points("2030-");
}

TEST(a_handicap_holds_back_moves_but_not_resigning)
{
    begin(0, 1);
    racers[0].handicap_s = 5;
    assert_false(may(move(0, DIR_UP, 4999)));
    assert_true(may((struct event){ EVENT_RESIGN, &racers[0] }));
    assert_true(may(move(0, DIR_UP, 5000)));
}

TEST(a_race_without_a_move_gives_no_points)
{
    begin(0, 2);
    play((struct event){ EVENT_RESIGN, &racers[1] });
    assert_points("-----");
}

TEST(a_person_with_two_rows_counts_by_the_higher_and_is_one_rival)
{
    begin(10, 4);
    racers[3].person = racers[0].person;
    play(move(0, DIR_UP, 0));
    play(move(3, DIR_UP, 0));
    play(move(1, DIR_LEFT, 0));
    assert_points("210--");
}

TEST(level_racers_share_a_place_but_not_the_winners)
{
    begin(0, 5);
    for (size_t who = 0; who < 3; who++)
        play(move(who, DIR_LEFT, 0));
    race_end(&race);

    struct sheet *sheet = sheet_of(&race, END_STOPPED);
    for (size_t i = 0; i < COUNT_OF(racers); i++) {
        assert_int_equal(rank_place(&race, &racers[i]), "12244"[i] - '0');
        assert_int_equal(sheet->placings[i].place, "12244"[i] - '0');
    }
    free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_scores_are_level_and_whoever_gave_up_gets_nothing),
        cmocka_unit_test(a_seat_that_had_no_board_is_nobodys_rival),
        cmocka_unit_test(those_who_follow_the_winner_are_placed_as_they_finish),
        cmocka_unit_test(a_handicap_holds_back_moves_but_not_resigning),
        cmocka_unit_test(a_race_without_a_move_gives_no_points),
        cmocka_unit_test(a_person_with_two_rows_counts_by_the_higher_and_is_one_rival),
        cmocka_unit_test(level_racers_share_a_place_but_not_the_winners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
