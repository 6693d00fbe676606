/* One race as events: what is allowed, who ranks where, and who wins. */
#include "core/race.h"
#include "core/rank.h"
#include "tests/unit/support/check.h"

/* Left and right merge the 64s; up and down merge nothing. */
#define OPEN "64,64,0/0,0,0/0,0,8"
/* Left merges the 8s and leaves no move, whatever spawns. */
#define DOOMED "8,8,32/64,128,256/8,16,32"

static struct race race;
static struct racer racers[12];
static struct racer *const ada = &racers[0], *const bob = &racers[1], *const cy = &racers[2];

static void step(struct racer *racer, enum event_kind kind)
{
    race_step(&race, &(struct event){ kind, racer });
}

static void move(struct racer *racer, enum direction direction)
{
    race_step(&race, &(struct event){ EVENT_MOVE, racer, direction });
}

/* Seats `count` racers, named a, b, c…, and deals to the first `entered`. */
static void begin(const char *start, uint32_t target, uint32_t lives, size_t count, size_t entered)
{
    struct rules rules = { .size = 3, .target = target, .lives = lives, .start = board_of(start) };
    struct seed seed = seed_from_text("race");

    race = (struct race){ 0 };
    for (size_t i = 0; i < count; i++) {
        racers[i] = (struct racer){ .id = i + 1, .name = { (char)('a' + i) } };
        race_add(&race, &racers[i]);
    }
    race_begin(&race, &rules, &seed);
    for (size_t i = 0; i < entered; i++)
        step(&racers[i], EVENT_ENTER);
}

static const char *order(void)
{
    static char names[COUNT_OF(racers) + 1];

    memset(names, 0, sizeof names);
    for (size_t i = 0; i < rank_count(&race); i++)
        names[i] = rank_at(&race, i + 1)->name[0];
    return names;
}

/* A letter for each of enter, move, try again, give up and leave that the rules allow. */
static const char *allowed(struct racer *racer)
{
    static char letters[6];

    for (int kind = EVENT_ENTER; kind <= EVENT_LEAVE; kind++)
        letters[kind] =
            (race_forbids(&race, &(struct event){ kind, racer }) ? "-----" : "emtgl")[kind];
    return letters;
}

TEST(each_state_allows_its_own_events)
{
    begin(DOOMED, 1024, 2, 1, 0);
    assert_string_equal(allowed(ada), "e----");
    step(ada, EVENT_ENTER);
    assert_string_equal(allowed(ada), "-m-gl");
    move(ada, DIR_LEFT);
    assert_string_equal(allowed(ada), "--tgl");
    step(ada, EVENT_RETRY);
    move(ada, DIR_LEFT);
    assert_string_equal(allowed(ada), "---gl");
    step(ada, EVENT_RESIGN);
    assert_string_equal(allowed(ada), "----l");
    step(ada, EVENT_LEAVE);
    assert_string_equal(allowed(ada), "-----");
}

TEST(the_first_to_the_target_wins_and_nothing_follows)
{
    begin(OPEN, 128, 0, 2, 2);
    move(bob, DIR_LEFT);
    assert_ptr_equal(race.winner, bob);
    assert_string_equal(allowed(ada), "-----");
    race_end(&race);
    assert_string_equal(order(), "ba");
    assert_ptr_equal(race.winner, bob);
    assert_int_equal(racer_winning_life(bob).tile, 128);
}

TEST(a_full_board_with_the_target_has_won)
{
    begin("256,256,32/64,128,256/8,16,32", 512, 0, 1, 1);
    move(ada, DIR_LEFT);
    assert_true(board_stuck(&ada->game.board));
    assert_int_equal(ada->state, RACER_WON);
}

TEST(ties_go_to_who_was_first_and_then_to_the_older_seat)
{
    begin(OPEN, 1024, 0, 3, 3);
    move(cy, DIR_DOWN);
    assert_string_equal(order(), "abc");
    move(bob, DIR_LEFT);
    move(ada, DIR_LEFT);
    assert_string_equal(order(), "bac");
    step(bob, EVENT_RESIGN);
    assert_string_equal(order(), "acb");
    step(ada, EVENT_LEAVE);
    assert_string_equal(order(), "cba");
}

TEST(the_best_life_is_remembered_through_a_retry)
{
    begin(DOOMED, 1024, 0, 2, 2);
    move(bob, DIR_LEFT);
    move(ada, DIR_LEFT);
    step(bob, EVENT_RETRY);
    assert_int_equal(bob->game.score, 0);
    move(bob, DIR_LEFT); /* equals his best, which does not cost him his place */
    race_end(&race);

    struct figures life = racer_winning_life(bob), expected = { 1, 16, 256, 1 };
    assert_ptr_equal(race.winner, bob);
    assert_memory_equal(&life, &expected, sizeof life);
}

TEST(a_win_by_score_needs_a_rival_a_score_and_staying_in)
{
    begin(OPEN, 1024, 0, 2, 1);
    move(ada, DIR_LEFT);
    race_end(&race);
    assert_null(race.winner);

    begin(OPEN, 1024, 0, 2, 2);
    race_end(&race);
    assert_null(race.winner);

    begin(OPEN, 1024, 0, 2, 2);
    move(ada, DIR_LEFT);
    step(ada, EVENT_RESIGN);
    step(bob, EVENT_LEAVE);
    race_end(&race);
    assert_null(race.winner);
}

TEST(a_new_race_keeps_the_racers_and_none_of_their_figures)
{
    begin(OPEN, 128, 0, 3, 3);
    move(cy, DIR_LEFT);
    race_end(&race);
    race_begin(&race, &rules_default, &race.seed);
    assert_string_equal(order(), "abc");
    assert_null(race.winner);
    assert_int_equal(cy->state, RACER_WAITING);
    assert_int_equal(cy->best.score + cy->game.score + cy->game.life, 0);
}

TEST(a_winner_who_is_removed_is_forgotten)
{
    begin(OPEN, 128, 0, 3, 3);
    move(bob, DIR_LEFT);
    race_remove(&race, bob);
    assert_null(race.winner);
    assert_string_equal(order(), "ac");
}

/* `reached` is the test's own note of when each racer last bettered their score. */
static bool belongs_above(const struct racer *a, const struct racer *b, const int *reached)
{
    if (a->state == RACER_WON || b->state == RACER_WON)
        return a->state == RACER_WON;
    if (racer_gave_up(a) != racer_gave_up(b))
        return racer_gave_up(b);
    if (a->best.score != b->best.score)
        return a->best.score > b->best.score;
    return reached[a->id] != reached[b->id] ? reached[a->id] < reached[b->id] : a->id < b->id;
}

TEST(random_races_stay_in_order_however_seldom_anyone_asks)
{
    for (int seed = 0; seed < 100; seed++) {
        struct dice dice = { seed };
        int reached[COUNT_OF(racers) + 1] = { 0 };

        begin("2,0,0/0,0,0/0,0,2", 128, seed % 4, COUNT_OF(racers), 0);
        for (int time = 1; time < 3000 && !race.winner; time++) {
            struct event event = { .racer = &DICE_PICK(&dice, racers) };
            uint32_t best = event.racer->best.score;

            event.kind = dice_roll(&dice, dice_one_in(&dice, 200) ? 5 : 3);
            event.direction = dice_roll(&dice, DIRECTIONS);
            if (!race_forbids(&race, &event))
                race_step(&race, &event);
            if (event.racer->best.score > best)
                reached[event.racer->id] = time;
            if (!race.winner && !dice_one_in(&dice, 1 + seed))
                continue;
            for (size_t rank = 1; rank < COUNT_OF(racers); rank++)
                if (rank_of(&race, rank_at(&race, rank)) != rank ||
                    !belongs_above(rank_at(&race, rank), rank_at(&race, rank + 1), reached))
                    fail_msg("seed %d, event %d, rank %zu", seed, time, rank);
        }
    }
}

static const char *key_at_fault(uint32_t size, uint32_t target, const char *start)
{
    struct rules rules = { .size = size, .target = target };

    if (start)
        rules.start = board_of(start);
    const char *key = rules_check(&rules).key;
    return key ? key : "none";
}

TEST(unsound_rules_name_the_setting_at_fault)
{
    assert_string_equal(key_at_fault(4, 131072, NULL), "none");
    assert_string_equal(key_at_fault(4, 1000, NULL), "target");
    assert_string_equal(key_at_fault(3, 1024, NULL), "none");
    assert_string_equal(key_at_fault(3, 2048, NULL), "target");
    assert_string_equal(key_at_fault(3, 128, OPEN), "none");
    assert_string_equal(key_at_fault(3, 64, OPEN), "target");
    assert_string_equal(key_at_fault(4, 128, OPEN), "size");
    assert_string_equal(key_at_fault(3, 128, "2,4,2/4,2,4/2,4,2"), "start");
    assert_string_equal(key_at_fault(3, 128, "0,0,0/0,0,0/0,0,0"), "start");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_state_allows_its_own_events),
        cmocka_unit_test(the_first_to_the_target_wins_and_nothing_follows),
        cmocka_unit_test(a_full_board_with_the_target_has_won),
        cmocka_unit_test(ties_go_to_who_was_first_and_then_to_the_older_seat),
        cmocka_unit_test(the_best_life_is_remembered_through_a_retry),
        cmocka_unit_test(a_win_by_score_needs_a_rival_a_score_and_staying_in),
        cmocka_unit_test(a_new_race_keeps_the_racers_and_none_of_their_figures),
        cmocka_unit_test(a_winner_who_is_removed_is_forgotten),
        cmocka_unit_test(random_races_stay_in_order_however_seldom_anyone_asks),
        cmocka_unit_test(unsound_rules_name_the_setting_at_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
