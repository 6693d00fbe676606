/* --trace: what arrived is shown as it came, and no secret is. */
#include <ctype.h>

#include "tests/sim/talk.h"

static int begin_tracing(void **state)
{
    int status = talk_begin(state);

    sim.hub.config.trace = true;
    return status;
}

/* No five bytes in a row of it, in any letter case. */
static void assert_kept(const char *secret)
{
    char piece[6];

    for (size_t at = 0; at + 5 <= strlen(secret); at++) {
        const char *found = strcasestr(sim.log.bytes, text_copy(piece, sizeof piece, secret + at));
        if (found)
            fail_msg("the log has \"%s\" of %s:\n%.300s", piece, secret,
                     found - MIN(found - sim.log.bytes, 200));
    }
}

TEST(a_broken_message_is_shown_as_it_came)
{
    struct peer *bob = seated("JOIN bob");

    says(bob, "MOVE direction=up");
    assert_logged("#1 main/1 bob > MOVE direction=up\n"
                  "#1 main/1 bob < ERR code=unknown-key text=\"MOVE has no key direction;");
    assert_logged(" key=direction\n");
    says(bob, "{\"move\": \"up\"}");
    assert_logged("> {\"move\": \"up\"}\n");
    assert_logged("text=\"A message is not JSON");
    says(bob, "  ready   no");
    assert_logged(">   ready   no\n");
    says(bob, "PING 1735120544123456789");
    assert_logged("> PING 1735120544123456789\n");
}

TEST(a_run_of_moves_is_one_line_also_when_it_has_to_wait)
{
    sim.hub.config.countdown_ms = 1000;
    struct peer *ada = typist();

    types(ada, BYTES("JOIN ada\nSTART\nda\n"));
    sim_advance_ms(1000);
    assert_logged("> da\n");
    assert_lacks(strstr(sim.log.bytes, "> da\n") + 1, " > ");
    assert_logged("< BOARD life=1 moves=2");
}

TEST(a_bad_frame_is_shown_however_the_network_cut_it)
{
    static const char *const frames[][2] = {
        { "7 JOIN bob\n", "7 JOIN bob" },
        { "4 PING\rx", "4 PING\\rx" },
        { "08_JOIN bob", "08_" },
        { "4 PING\nJOIN", "J" },
        { "5000 JOIN bob", "5000" },
        { "000000004 PING", "000000004" },
        { "20 JOIN bob\n", "20 JOIN bob\\n" },
    };
    char expected[80];

    for (sim.read_bytes = 1; sim.read_bytes < 16; sim.read_bytes++) {
        for (size_t i = 0; i < COUNT_OF(frames); i++) {
            size_t before = sim.log.len;
            types(caller(), span_of(frames[i][0]));
            sim_advance_ms(30000);
            text_format(expected, sizeof expected, "> unreadable: %s", frames[i][1]);
            assert_contains(sim.log.bytes + before, expected);
        }
    }
    assert_logged("> unreadable: 7 JOIN bob\\n\n");
    assert_logged("closed: bad-frame\n");
}

TEST(control_bytes_are_escaped_and_a_long_message_is_cut)
{
    struct peer *eve = typist();

    types(eve, BYTES("PING \033[2J\0\xc0\\n é \xe2\x80\xae\n"));
    assert_logged("> PING \\x1b[2J\\x00\\xc0\\\\n é \\xe2\\x80\\xae\n");
    says(eve, "x%1500s", "x");
    const char *line = strstr(sim.log.bytes, "unreadable: x  ");
    assert_non_null(line);
    assert_int_equal(strcspn(line, "\n"), strlen("unreadable: ") + 512 + strlen("..."));
}

/* Wherever a clumsy person or program might put it. */
static void spill(const char *secret, bool also_torn)
{
    static const char *const before[] = {
        "",
        "JOIN bob pasword=",
        "JOIN bob password ",
        "{\"password\":\"",
        "PING ",
        "PING commit=",
        "PING tag=",
        "JOIN bob x",
        "a_verb_of_twenty_six_bytes",
        "RESUME x",
        "SET size=",
        "SET preset=",
        "MOVE ",
        "JOIN bob room=",
        "HELP ",
        "HELP a_word_of_twenty_six_bytes",
    };
    char message[2 * PAYLOAD_MAX];

    for (size_t i = 0; i < COUNT_OF(before); i++) {
        struct peer *clumsy = typist();
        says(clumsy, "%s%s", before[i], secret);
        says(clumsy, "%s%s=1", before[i], secret);
    }
    /* Across the end of a frame, of what a trace shows, and of what the server reads. */
    for (int cut = 1; cut < (int)strlen(secret); cut++) {
        snprintf(message, sizeof message, "%d PING %s\n", 5 + cut, secret);
        types(caller(), span_of(message));
        says(typist(), "PING %*s%s", 507 - cut, "", secret);
        says(typist(), "PING %*s%s", PAYLOAD_MAX - 5 - cut, "", secret);
        if (!also_torn)
            continue;

        struct peer *torn = caller();
        types(torn, span_of(text_format(message, sizeof message, "200 PING %.*s", cut, secret)));
        torn->ended = true;
        sim_settle();
    }
}

TEST(no_secret_is_shown_wherever_it_stands)
{
    sim.hub.config.password = "xyzzy plugh";
    sim.hub.config.host_key = "Qwfp-Zxcv9";
    sim.hub.config.seed = "kjhgvbnm";
    struct peer *ada = seated("JOIN ada password=\"xyzzy plugh\" key=Qwfp-Zxcv9");
    char token[128], seed[65], shouted[128];

    assert_logged("> JOIN ada password=*** key=***\n");
    text_copy(token, sizeof token, token_of(ada) + strlen("main."));
    ada = resumed(ada);
    start_race(ada);
    plays(ada, "right");
    asks(ada, "STOP", "OK");
    text_copy(seed, sizeof seed, message_text(hears_later(ada, "END"), "seed"));

    const char *secrets[] = { "xyzzy plugh", "Qwfp-Zxcv9", sim.hub.config.seed, token, seed };
    for (size_t i = 0; i < COUNT_OF(secrets); i++) {
        size_t len = strlen(secrets[i]);
        for (size_t at = 0; at <= len; at++)
            shouted[at] = (char)toupper(secrets[i][at]);
        /* The text of --seed is known only when whole, or a host could spell it out. */
        spill(secrets[i], secrets[i] != sim.hub.config.seed);
        spill(shouted, secrets[i] != sim.hub.config.seed);
    }
    for (size_t i = 0; i < COUNT_OF(secrets); i++)
        assert_kept(secrets[i]);
    assert_logged("> JOIN bob pasword=***\n");
    assert_logged("< ERR code=unknown-key text=*** key=***");
}

TEST(a_password_is_known_through_quoting_and_in_any_alphabet)
{
    sim.hub.config.password = "Żó\"łw\\x";
    says(typist(), "JOIN bob pw=\"Żó\\\"łW\\\\X\"");
    assert_logged("> JOIN bob pw=\"***\"\n");
}

TEST(a_wrong_password_is_masked_too_and_a_short_one_only_as_a_word)
{
    sim.hub.config.password = "o";
    says(typist(), "JOIN bob PASSWORD=\"not it\" room=den");
    assert_logged("> JOIN bob PASSWORD=*** room=den\n");
    says(typist(), "JOIN bob pass=o");
    assert_logged("> JOIN bob pass=***\n");
}

#define TRACED(test) cmocka_unit_test_setup_teardown(test, begin_tracing, talk_end)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TRACED(a_broken_message_is_shown_as_it_came),
        TRACED(a_run_of_moves_is_one_line_also_when_it_has_to_wait),
        TRACED(a_bad_frame_is_shown_however_the_network_cut_it),
        TRACED(control_bytes_are_escaped_and_a_long_message_is_cut),
        TRACED(no_secret_is_shown_wherever_it_stands),
        TRACED(a_password_is_known_through_quoting_and_in_any_alphabet),
        TRACED(a_wrong_password_is_masked_too_and_a_short_one_only_as_a_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
