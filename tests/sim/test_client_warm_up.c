/* The warm-up board, and which keys are its own. */
#include "proto/settings.h"
#include "tests/sim/ada.h"

static const struct game *const warm_up = &ada.controls.warm_up.game.player.game;

TEST(a_guest_warms_up_by_moving_and_the_server_hears_nothing)
{
    struct peer *bob = joins_bob();

    assert_true(warm_up_is_open(&ada.controls.warm_up, view));
    presses("wasdwasd");
    struct game before = *warm_up;
    assert_true(before.moves > 0);
    assert_int_equal(has_said("MOVE"), 0);

    /* The race begins at once, under her fingers. */
    start_race(bob);
    waits(0);
    assert_false(warm_up_is_open(&ada.controls.warm_up, view));
    presses("wasd");
    assert_int_equal(has_said("MOVE"), 0);
    waits(500);
    presses("d");
    assert_int_equal(view->game.moves, 1);
    assert_true(game_equal(warm_up, &before));

    /* Nor do keys for the race reach the warm-up, or put the result away. */
    asks(bob, "STOP", "OK");
    waits(0);
    presses("wasd");
    assert_true(game_equal(warm_up, &before));
    assert_int_equal(her_page(), PAGE_RESULT);
    waits(1000);
    presses("wasd");
    assert_true(warm_up->moves > before.moves);
    assert_int_equal(her_page(), PAGE_LOBBY);
}

TEST(the_warm_up_gives_way_to_a_result_and_starts_over_when_stuck)
{
    sim.hub.config.rules.size = 3;
    sim.hub.config.rules.target = 512;
    struct peer *bob = races_bob();

    presses("gy");
    assert_false(warm_up_is_open(&ada.controls.warm_up, view));
    for (int i = 0; i < 200; i++)
        presses("wasd");
    assert_true(warm_up_is_open(&ada.controls.warm_up, view) && warm_up->life > 1);
    assert_int_equal(has_said("MOVE") + has_said("RETRY"), 0);
    asks(bob, "STOP", "OK");
    waits(0);
    presses("wasd");
    assert_int_equal(her_page(), PAGE_RESULT);
}

TEST(the_host_needs_a_key_to_warm_up_and_a_new_host_keeps_her_board)
{
    struct peer *bob = joins_bob();

    presses("wd");
    asks(bob, "HOST 2", "OK");
    waits(1000);
    presses("dd");
    assert_int_equal(has_said("SET"), 0);
    presses("ud");
    assert_string_equal(preset_words[settings_preset(&view->rules)], "sprint");
    presses("ud");
    assert_int_equal(has_said("SET"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_guest_warms_up_by_moving_and_the_server_hears_nothing),
        CONVERSATION(the_warm_up_gives_way_to_a_result_and_starts_over_when_stuck),
        CONVERSATION(the_host_needs_a_key_to_warm_up_and_a_new_host_keeps_her_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
