/* RESULT: how the last race ended, for whoever asks. */
#include "server/state/room.h"
#include "tests/sim/talk.h"

TEST(the_result_is_told_again_only_to_whoever_asks)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");

    asks(cy, "FEED rows=1", "OK");
    host_wins(ada);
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
    host_wins(host);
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

    host_wins(ada);
    asks(bob, "RESULT", "RESULT");
    hears(bob, "PLACE name=ada cells=\"\"");
    hears(bob, "PLACE name=bob cells=0,0,0,0/0,2,0,0/0,0,0,4/0,0,0,0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(the_result_is_told_again_only_to_whoever_asks),
        CONVERSATION(a_place_below_the_first_hundred_is_still_told),
        CONVERSATION(a_result_has_the_winning_life_and_not_a_later_retry),
        CONVERSATION(a_result_keeps_hidden_boards_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
