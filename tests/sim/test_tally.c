/* The tally: wins belong to a person, and for how long they are kept. */
#include "server/flow/rooms.h"
#include "tests/sim/talk.h"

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
    host_wins(zoe);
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

    host_wins(ada);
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

    host_wins(ada);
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

    host_wins(ada);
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

    host_wins(ada);
    asks(bob, "CLEAR", "ERR code=not-allowed");
    asks(ada, "CLEAR", "OK");
    asks(bob, "TALLY", "TALLY races=0 people=0");
    asks(bob, "RESULT", "RESULT race=0 rows=0");
    asks(bob, "SCORES", "SCORES");
    hears(bob, "ROW name=ada wins=0");
}

TEST(a_removed_name_leaves_the_rows_the_result_and_the_tally)
{
    struct peer *ada = seated("JOIN ada"), *rude = seated("JOIN rude");

    host_wins(ada);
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

TEST(who_makes_the_target_again_under_one_name_counts_once)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.rules.finish_s = 60;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");

    start_race(ada, bob, cy);
    plays(bob, "right", "left");
    for (int times = 0; times < 3; times++) {
        plays(cy, TO_EIGHT);
        says(cy, "QUIT");
        cy = seated("JOIN cy");
    }
    says(ada, "STOP");
    asks(ada, "TALLY", "TALLY table=evening people=3");
    hears(ada, "ENTRY name=cy races=1 wins=1 points=2");
    hears(ada, "ENTRY name=bob points=1");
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
        CONVERSATION(a_removed_name_leaves_the_rows_the_result_and_the_tally),
        CONVERSATION(a_winner_who_joins_again_while_the_rest_finish_has_the_win),
        CONVERSATION(who_makes_the_target_again_under_one_name_counts_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
