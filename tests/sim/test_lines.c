/* Line mode: what a person at netcat or telnet types and sees. */
#include "tests/sim/talk.h"

static struct peer *racing_typist(void)
{
    struct peer *ada = typist();

    asks(ada, "JOIN ada", "WELCOME");
    start_race(ada);
    return ada;
}

TEST(the_hints_lead_from_the_greeting_to_the_result)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.countdown_ms = 1000;
    struct peer *bob = seated("JOIN bob"), *ada = typist();

    says(ada, "JOIN ada");
    assert_contains(unread_by(ada), "Type READY to race.");
    says(ada, "READY");
    asks(bob, "READY", "OK");
    assert_contains(unread_by(ada), "To move, type w a s d");
    sim_advance_ms(1000);
    says(ada, "daw");
    assert_contains(unread_by(ada),
                    "# ada wins, first to 8, in 3 moves and 0:00.0.\n# That is you.");
}

TEST(someone_who_was_away_at_the_finish_reads_who_won)
{
    sim.hub.config.rules.target = 8;
    struct peer *ada = seated("JOIN ada"), *dan = seated("JOIN dan"), *back = typist();

    start_race(ada, dan);
    hangs_up(dan);
    plays(ada, TO_EIGHT);
    says(back, "RESUME %s", token_of(dan));

    const char *text = unread_by(back);
    assert_contains(text, "# ada wins, first to 8");
    assert_contains(text, "# Your rank is 2 of 2");
}

TEST(someone_whose_own_name_is_taken_reads_how_to_get_it_back)
{
    struct peer *again = typist(), *ada = typist();

    says(ada, "JOIN ada");
    hangs_up(seated("JOIN dan"));
    says(again, "JOIN dan");
    assert_contains(unread_by(again), "so you are dan2.\n# The host is asked whether you are");
    sim_advance_ms(3000);
    assert_contains(unread_by(ada), "type GIVE name=dan to=3; if not, DENY 3");
}

TEST(a_race_that_is_called_off_has_no_ranks)
{
    struct peer *ada = racing_typist();

    says(ada, "CANCEL");
    assert_lacks(unread_by(ada), "Your rank");
}

TEST(the_board_is_the_last_thing_on_the_screen)
{
    struct peer *ada = racing_typist();

    sim_advance_ms(5000);
    forgets(ada);
    sim_advance_ms(5000);
    says(ada, "right");
    const char *screen = unread_by(ada), *board = strstr(screen, "# +");
    assert_contains(screen, "SCORES");
    assert_string_equal(board,
                        "# +------+------+------+------+  Score 0. First to 2048 wins.\n"
                        "# |      |      |      |      |\n"
                        "# +------+------+------+------+  Rank 1 of 1\n"
                        "# |    2 |      |      |    2 |\n"
                        "# +------+------+------+------+  Nobody has scored yet\n"
                        "# |      |      |      |    4 |\n"
                        "# +------+------+------+------+  Type w a s d or arrows, then Enter.\n"
                        "# |      |      |      |      |\n"
                        "# +------+------+------+------+\n");
}

TEST(words_letters_and_arrows_all_move)
{
    struct peer *ada = racing_typist();

    asks(ada, "  RIGHT ", "BOARD dir=right");
    asks(ada, "a W", "BOARD dir=left");
    hears(ada, "BOARD dir=up");
    asks(ada, "\033[B\033OC", "BOARD dir=down");
    hears(ada, "BOARD dir=right");
    asks(ada, "wasp", "ERR code=unknown-command");
    asks(ada, "BOARD", "BOARD moves=5");
}

TEST(a_run_of_letters_stops_at_the_first_that_is_refused)
{
    start_from(NEARLY_STUCK);
    struct peer *ada = racing_typist();

    asks(ada, "dwwww", "BOARD state=stuck");
    hears(ada, "ERR code=wrong-phase");
    hears_nothing(ada);
    assert_contains(ada->received.bytes, "No move left. Type RETRY");
}

TEST(those_who_are_out_or_watching_are_told_what_is_going_on)
{
    start_from(NEARLY_STUCK);
    sim.hub.config.rules.lives = 1;
    struct peer *ada = typist(), *bob = typist(), *eve = typist();

    says(ada, "JOIN ada");
    says(bob, "JOIN bob");
    seated("JOIN cy");
    says(eve, "WATCH");
    assert_contains(unread_by(eve), "Type JOIN yourname to play.");
    says(ada, "START");
    says(ada, "d");
    assert_contains(unread_by(ada), "No move and no life left.");
    says(bob, "RESIGN");
    assert_contains(unread_by(bob), "You have resigned.");
    assert_contains(unread_by(eve), "The race is on, and nobody leads.");
    says(ada, "STOP");
    assert_contains(unread_by(bob), "# The race was stopped. Nobody wins.\n# Your rank is 3 of 3");
}

TEST(a_piped_script_waits_for_go_and_is_answered_to_its_end)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.countdown_ms = 3000;
    struct peer *ada = typist();

    peer_write(ada, BYTES("\xef\xbb\xbfJOIN ada\nSTART\nda\nPING\nup"));
    ada->ended = true;
    sim_advance_ms(2999);
    hears_later(ada, "COUNTDOWN");
    hears_nothing(ada);
    sim_advance_ms(1);
    hears_later(ada, "BOARD moves=2");
    hears(ada, "PONG");
    hears_later(ada, "WINNER name=ada");
    assert_true(ada->closed);
}

TEST(a_watcher_keeps_its_feed_after_its_input_ends_but_is_not_host)
{
    struct peer *eve = typist();

    says(eve, "WATCH");
    eve->ended = true;
    struct peer *ada = seated("JOIN ada");
    sim_advance_ms(20000);
    start_race(ada, eve);
    assert_false(eve->shut);
}

TEST(the_server_answers_with_the_clients_own_line_end)
{
    struct peer *putty = typist(), *netcat = typist();

    types(putty, BYTES("PING\r\n"));
    assert_string_equal(unread_by(putty), "PONG\r\n");
    types(netcat, BYTES("PING\n"));
    assert_string_equal(unread_by(netcat), "PONG\n");
    types(putty, BYTES("\xff\xf4\xff\xfd\x06"));
    assert_string_equal(unread_by(putty), TELNET_WONT_TIMING_MARK);
}

TEST(a_mistake_is_answered_with_the_right_form)
{
    struct peer *ada = typist(), *framer = caller();

    assert_contains(message_text(asks(ada, "JION ada", "ERR"), "text"), "did you mean JOIN?");
    assert_contains(message_text(asks(ada, "8 JOIN ada", "ERR"), "text"), "leave the length out");
    assert_contains(message_text(asks(ada, "xyzzy", "ERR"), "text"), "type JOIN yourname");
    says(ada, "HELP");
    assert_contains(unread_by(ada), "RESUME token");

    types(framer, BYTES("12 JOIN ada\n"));
    sim_advance_ms(500);
    assert_contains(message_text(hears(framer, "BYE code=bad-frame"), "text"),
                    "Expected 12 bytes but the message has 8");
}

TEST(netcat_is_not_told_that_removed_wins)
{
    sim.hub.config.rules.target = 8;
    sim.hub.config.rules.finish_s = 10;
    struct peer *ada = typist();

    says(ada, "JOIN ada");
    race_won_by(seated("JOIN rude"), ada);
    says(ada, "KICK 2");
    asks(ada, "STOP", "OK");
    assert_contains(unread_by(ada), "# The winner was removed by the host.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(the_hints_lead_from_the_greeting_to_the_result),
        CONVERSATION(someone_who_was_away_at_the_finish_reads_who_won),
        CONVERSATION(someone_whose_own_name_is_taken_reads_how_to_get_it_back),
        CONVERSATION(a_race_that_is_called_off_has_no_ranks),
        CONVERSATION(the_board_is_the_last_thing_on_the_screen),
        CONVERSATION(words_letters_and_arrows_all_move),
        CONVERSATION(a_run_of_letters_stops_at_the_first_that_is_refused),
        CONVERSATION(those_who_are_out_or_watching_are_told_what_is_going_on),
        CONVERSATION(a_piped_script_waits_for_go_and_is_answered_to_its_end),
        CONVERSATION(a_watcher_keeps_its_feed_after_its_input_ends_but_is_not_host),
        CONVERSATION(the_server_answers_with_the_clients_own_line_end),
        CONVERSATION(a_mistake_is_answered_with_the_right_form),
        CONVERSATION(netcat_is_not_told_that_removed_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
