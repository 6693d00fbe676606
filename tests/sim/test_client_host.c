/* The client in the host's hands: settings, other people's seats, and the lobby's advice. */
#include "client/screen/screen.h"
#include "proto/settings.h"
#include "tests/sim/ada.h"

TEST(the_host_turns_every_setting_and_removes_a_player)
{
    joins();
    struct peer *bob = seated("JOIN bob");

    waits(100);
    presses("ssdaasdsddasddda");
    asks(bob, "ROOM", "ROOM target=512 size=5 lives=1 time_limit=60");
    presses("ww");
    for (int i = 0; i < 3; i++)
        controls_press(&ada.controls, &ada.client, 'd', 0); /* faster than any answer */
    presses("x\ty");
    assert_int_equal(view->rules.size, 8);
    hears_later(bob, "BYE code=kicked");
}

TEST(the_host_turns_the_preset_and_every_setting_below_it)
{
    joins();
    struct peer *bob = seated("JOIN bob");

    presses("d");
    assert_string_equal(preset_words[settings_preset(&view->rules)], "sprint");
    presses("aa");
    assert_string_equal(preset_words[settings_preset(&view->rules)], "survival");
    presses("dsddsdssssdsd");
    asks(bob, "ROOM", "ROOM preset=classic best_of=5 finish=10 auto_handicap=1");
    presses("ss"
            "sa");
    asks(bob, "ROOM", "ROOM size=3 target=256");
    presses("d");
    asks(bob, "ROOM", "ROOM size=4 target=2048");
}

TEST(the_host_hands_over_to_whom_she_picks)
{
    joins();
    seated("JOIN bob");
    seated("JOIN cy");
    seated("JOIN robot bot=1");
    waits(200);
    presses("my");
    assert_int_equal(view->host, 1);
    presses("\t");
    assert_string_equal(ada.controls.question.text, "Make cy the host?  y/n");
    presses("\ty");
    assert_int_equal(view->host, 2);
}

TEST(the_host_gives_an_away_players_board_to_their_new_seat)
{
    joins();
    struct peer *dan = seated("JOIN Dan");

    presses("\n");
    forgets(dan);
    plays(dan, TO_EIGHT);
    hangs_up(dan);
    dan = seated("JOIN Dan");
    waits(200);
    assert_string_equal(question_of_claim(view).text, "Is Dan2 the Dan who is away?  y/n");
    assert_string_equal(question_of_claim(view).cost, "Dan2's board is lost");
    presses("y");
    hears_later(dan, "WELCOME name=Dan");
    hears_later(dan, "BOARD score=12");
}

TEST(giving_a_seat_unasked_chooses_nobody_and_says_whose_board_it_costs)
{
    joins();
    struct peer *dan = seated("JOIN Dan");

    seated("JOIN eve");
    presses("\n");
    hangs_up(dan);
    waits(200);
    presses("oyyy");
    assert_string_equal(ada.controls.question.text, "Who is back? Tab chooses.");
    presses("\tyy\t");
    assert_string_equal(ada.controls.question.cost, "eve's board is lost");
    assert_int_equal(has_said("GIVE"), 0);
}

TEST(a_player_who_is_removed_in_a_race_leaves_every_list)
{
    joins();
    struct peer *rude = seated("JOIN rude");

    seated("JOIN bob");
    presses("\n");
    forgets(rude);
    plays(rude, TO_EIGHT);
    waits(200);
    presses("x\t\ty");
    waits(200);
    assert_true(view->table.count == 2 && view->table.players == 2);
    presses("ey");
    waits(3000);
    assert_true(view->result.table.count == 2 && view_table(view)->count == 2);
    assert_null(table_find_name(&view->result.table, "rude"));
}

TEST(the_host_removes_a_name_whose_owner_has_left_until_they_are_back)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.rules.best_of = 5;
    struct peer *rude = seated("JOIN rude");

    joins();
    race_won_by(rude, rude);
    says(rude, "QUIT");
    waits(2000);
    presses("x\t");
    assert_string_equal(ada.controls.question.text, "Remove rude?  y/n");
    presses("y");
    waits(2000);
    assert_true(view_table(view)->count == 1 && view->result.winner.removed);
    asks(rude = seated("JOIN rude"), "TALLY", "TALLY table=match people=2");
    hears(rude, "ENTRY name=rude match_points=1");
}

TEST(a_host_whom_nobody_reaches_is_advised_after_a_minute)
{
    struct screen screen = { &ada.client, view, &ada.controls };

    joins();
    assert_true(lobby_advice_ms(&screen) == NEVER);
    is_told("ADDRESS address=10.0.0.1 port=2048 unreached=1");
    assert_int_equal(lobby_advice_ms(&screen), ada.client.seated_ms + 60000);
    seated("JOIN bob");
    waits(1000);
    assert_true(lobby_advice_ms(&screen) == NEVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(the_host_turns_every_setting_and_removes_a_player),
        CONVERSATION(the_host_turns_the_preset_and_every_setting_below_it),
        CONVERSATION(the_host_hands_over_to_whom_she_picks),
        CONVERSATION(the_host_gives_an_away_players_board_to_their_new_seat),
        CONVERSATION(giving_a_seat_unasked_chooses_nobody_and_says_whose_board_it_costs),
        CONVERSATION(a_player_who_is_removed_in_a_race_leaves_every_list),
        CONVERSATION(the_host_removes_a_name_whose_owner_has_left_until_they_are_back),
        CONVERSATION(a_host_whom_nobody_reaches_is_advised_after_a_minute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
