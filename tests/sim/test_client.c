/* The client's logic against the real server's: seats, lost links, keys, the audit and bots. */
#include "client/model/news.h"
#include "tests/sim/guest.h"
#include "tests/sim/talk.h"

static struct guest ada;
static const struct view *const view = &ada.client.view;

static void arrives(struct client_config config)
{
    client_fini(&ada.client);
    ada = (struct guest){ .bot = ada.bot };
    config.room = DEFAULT_ROOM;
    config.feed_rows = 10;
    config.patience_ms = 60000;
    guest_start(&ada, config);
    guest_run_ms(&ada, 0);
}

static void presses(const char *keys)
{
    for (; *keys; keys++) {
        controls_press(&ada.controls, &ada.client, *keys, hub_now(&sim.hub));
        guest_run_ms(&ada, 0);
    }
}

static void races(void)
{
    arrives((struct client_config){ "ada" });
    presses("\n");
    assert_true(view_in_play(view));
}

static void is_told(const char *payload)
{
    view_apply(&ada.client.view, message_of(payload), hub_now(&sim.hub));
}

TEST(a_race_is_played_by_keys_and_its_tiles_are_verified)
{
    sim.hub.config.rules.target = 8;
    races();
    presses("DhW");
    assert_string_equal(view->result.winner.name, "ada");
    assert_int_equal(view->result.finding.verdict, VERDICT_FAIR);
    assert_int_equal(view->result.finding.moves, 3);
    presses("dddd");
    assert_int_equal(view->rules.target, 8); /* late moves do not turn the settings */
}

TEST(a_result_stands_when_the_next_race_begins_in_the_same_read)
{
    sim.hub.config.rules.target = 8;
    struct peer *bob = seated("JOIN bob");

    arrives((struct client_config){ "ada" });
    start_race(bob);
    plays(bob, TO_EIGHT);
    start_race(bob);
    guest_run_ms(&ada, 0);
    assert_int_equal(view->result.winner.id, 1);
    asks(bob, "STOP", "OK");
    guest_run_ms(&ada, 0);
    assert_int_equal(view->result.winner.id, 0);
}

TEST(a_tile_that_the_seed_did_not_give_is_found_out)
{
    races();
    is_told("BOARD life=1 moves=1 score=0 cells=0,0,0,0/4,0,0,2/0,0,0,4/0,0,0,0 dir=right moved=1");
    presses("ey");
    assert_int_equal(view->result.finding.verdict, VERDICT_WRONG_TILES);
}

TEST(a_seed_that_was_not_promised_is_found_out)
{
    races();
    is_told("END race=1 reason=stopped "
            "seed=0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef");
    assert_int_equal(view->result.finding.verdict, VERDICT_WRONG_SEED);
}

TEST(a_dead_link_is_noticed_and_keys_pressed_meanwhile_are_not_played)
{
    races();
    presses("d");
    ada.cut_off = true;
    guest_run_ms(&ada, 5000);
    assert_string_equal(ada.client.trouble, "The server does not answer");
    presses("aw");
    guest_run_ms(&ada, 20000);
    assert_in_range(ada.dials, 10, 20);
    ada.cut_off = false;
    guest_run_ms(&ada, 4000);
    assert_string_equal(ada.client.trouble, "");
    assert_int_equal(view->id, 1);
    assert_board(&view->game.board, "0,0,0,0/2,0,0,2/0,0,0,4/0,0,0,0");
}

TEST(it_comes_back_after_a_restart_and_gives_up_in_the_end)
{
    races();
    presses("da");
    sim_restart(true, 1000);
    guest_run_ms(&ada, 1000);
    presses("w");
    assert_int_equal(view->game.score, 12);
    ada.cut_off = true;
    guest_run_ms(&ada, 70000);
    assert_int_equal(ada.client.state, CLIENT_DONE);
}

TEST(no_single_key_throws_a_board_away)
{
    races();
    for (int key = 1; key < 128; key++)
        presses((char[]){ (char)key, 'n', '\0' });
    assert_true(view_in_play(view) && ada.client.state == CLIENT_SEATED);

    uint32_t moves = view->game.moves;
    presses("qwysy"); /* a move puts the question away, and is made */
    assert_true(view->game.moves > moves && ada.client.state == CLIENT_SEATED);
    presses("qy");
    assert_true(ada.client.state == CLIENT_DONE && ada.client.seat_gone);
}

TEST(the_host_turns_every_setting_and_removes_a_player)
{
    arrives((struct client_config){ "ada" });
    struct peer *bob = seated("JOIN bob");

    guest_run_ms(&ada, 100);
    presses("sdaasdsddasddda");
    asks(bob, "ROOM", "ROOM target=512 size=5 lives=1 time_limit=60");
    presses("ww");
    for (int i = 0; i < 3; i++)
        controls_press(&ada.controls, &ada.client, 'd', 0); /* faster than any answer */
    presses("xy");
    assert_int_equal(view->rules.size, 8);
    hears_later(bob, "BYE code=kicked");
}

TEST(a_password_is_asked_for_until_it_is_right)
{
    sim.hub.config.password = "sesame";
    arrives((struct client_config){ "ada" });
    presses("barley\n");
    assert_string_equal(ada.client.trouble, "That password is wrong");
    presses("sesamq\x7f"
            "e\n");
    assert_int_equal(ada.client.state, CLIENT_SEATED);
}

TEST(it_watches_a_closed_race_and_plays_the_next)
{
    sim.hub.config.rules.closed = true;
    struct peer *bob = seated("JOIN bob");

    start_race(bob);
    arrives((struct client_config){ "ada" });
    assert_true(view->phase == PHASE_RACING && !view->is_player);
    asks(bob, "STOP", "OK");
    guest_run_ms(&ada, 0);
    assert_true(view->is_player);
}

TEST(a_bot_wins_a_race_and_leaves_after_its_last)
{
    sim.hub.config.rules = (struct rules){ .size = 4, .target = 128, .min_players = 1 };
    ada.bot = (struct bot){ SKILL_NORMAL, .moves_per_1000_s = 10000, .races = 1 };
    arrives((struct client_config){ "bot", .bot = true });
    guest_run_ms(&ada, 30000);
    assert_int_equal(view->result.winner.life.tile, 128);
    assert_in_range(view->result.ms, 5000, 15000);
    assert_int_equal(sim.hub.seats, 0);
}

TEST(a_follower_gets_ready_after_a_person_and_leaves_with_them)
{
    struct peer *bob = seated("JOIN bob");

    ada.bot = (struct bot){ .moves_per_1000_s = 1000, .follows = true };
    arrives((struct client_config){ "bot", .bot = true });
    guest_run_ms(&ada, 10000);
    assert_false(view->ready);
    asks(bob, "READY", "OK");
    guest_run_ms(&ada, 200);
    hears(bob, "GO");
    asks(bob, "QUIT", "BYE");
    guest_run_ms(&ada, 200);
    assert_int_equal(sim.hub.seats, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_race_is_played_by_keys_and_its_tiles_are_verified),
        CONVERSATION(a_result_stands_when_the_next_race_begins_in_the_same_read),
        CONVERSATION(a_tile_that_the_seed_did_not_give_is_found_out),
        CONVERSATION(a_seed_that_was_not_promised_is_found_out),
        CONVERSATION(a_dead_link_is_noticed_and_keys_pressed_meanwhile_are_not_played),
        CONVERSATION(it_comes_back_after_a_restart_and_gives_up_in_the_end),
        CONVERSATION(no_single_key_throws_a_board_away),
        CONVERSATION(the_host_turns_every_setting_and_removes_a_player),
        CONVERSATION(a_password_is_asked_for_until_it_is_right),
        CONVERSATION(it_watches_a_closed_race_and_plays_the_next),
        CONVERSATION(a_bot_wins_a_race_and_leaves_after_its_last),
        CONVERSATION(a_follower_gets_ready_after_a_person_and_leaves_with_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
