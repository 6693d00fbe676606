/* The message grammar, read and written. */
#include "core/util/text.h"
#include "tests/unit/support/check.h"

TEST(verbs_and_keys_lose_their_case_and_values_keep_it)
{
    const struct message *message = message_of("  jOin   NaMe=Ada  room=B-2=x ");

    assert_null(message->fault);
    assert_true(message_is(message, "JOIN"));
    assert_null(message->words);
    assert_int_equal(message->count, 2);
    assert_string_equal(message_get(message, "name"), "Ada");
    assert_string_equal(message_get(message, "room"), "B-2=x");
}

TEST(words_before_the_first_key_are_one_value)
{
    assert_string_equal(message_of("JOIN Ada   Lovelace room=b")->words, "Ada Lovelace");
    assert_string_equal(message_of("JOIN \"a=b  c\" d")->words, "a=b  c d");
    assert_string_equal(message_of("PING 1+1=2")->words, "1+1=2");
    assert_string_equal(message_of("PING \"\"")->words, "");
}

TEST(blank_messages_and_comments_have_no_verb)
{
    static const char *const texts[] = { "", "   ", "#", " # MOVE \"left \xff" };

    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_string_equal(message_of(texts[i])->verb, "");
        assert_null(message_of(texts[i])->fault);
    }
}

TEST(a_fault_teaches_the_form_and_does_not_hide_the_tag)
{
    static const char *const cases[][2] = {
        { "X tag=t a=\"b", "not closed" },    { "X a=\"b\"c tag=t", "space after" },
        { "X a=\"\\n\" tag=t", "backslash" }, { "X a=b c tag=t", "needs quotes" },
        { "X a=1 A=2 tag=t", "twice" },       { "X a=\xff tag=t", "UTF-8" },
        { "X a=\033 tag=t", "control" },      { "X a=\xc2\x85 tag=t", "control" },
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(message_of(cases[i][0])->fault, cases[i][1]);
        assert_string_equal(message_text(message_of(cases[i][0]), "tag"), "t");
    }
}

TEST(a_nul_does_not_end_a_message)
{
    struct payload payload = payload_of(BYTES("\0QUIT\0"));
    struct message message;

    assert_false(message_parse(&message, &payload));
    assert_string_equal(message.verb, "?QUIT?");
}

TEST(there_is_a_limit_to_fields)
{
    struct payload payload;
    char key[8];

    payload_start(&payload, "X");
    for (int i = 0; i <= FIELDS_MAX; i++) {
        assert_null(message_of(payload.text)->fault);
        payload_number(&payload, text_format(key, sizeof key, "k%d", i), 1);
    }
    assert_contains(message_of(payload.text)->fault, "too many");
}

TEST(lenient_readers_get_nothing_for_what_they_cannot_read)
{
    const struct message *message = message_of("X a=12 b=x c=4294967296 ms=4294967296");

    assert_int_equal(message_number(message, "a"), 12);
    assert_int_equal(message_number(message, "b"), 0);
    assert_int_equal(message_number(message, "c"), 0);
    assert_int_equal(message_ms(message), UINT64_C(4294967296));
    assert_null(message_get(message, "d"));
    assert_string_equal(message_text(message, "d"), "");
}

TEST(values_are_quoted_only_when_they_must_be)
{
    struct payload payload;

    payload_start(&payload, "X");
    payload_text(&payload, "a", "é=#");
    payload_text(&payload, "b", "");
    payload_text(&payload, "c", "\" \\");
    payload_mark(&payload, "d", false);
    payload_mark(&payload, "e", true);
    payload_hex(&payload, "f", (const uint8_t[]){ 0x0a, 0xff }, 2);
    payload_number(&payload, "g", UINT64_MAX);
    assert_string_equal(payload.text,
                        "X a=é=# b=\"\" c=\"\\\" \\\\\" e=1 f=0aff g=18446744073709551615");
    assert_int_equal(payload.len, strlen(payload.text));
}

TEST(a_payload_that_fills_up_stays_well_formed)
{
    struct board board = board_of("131072,131072,131072/131072,131072,131072/131072,131072,131072");

    for (size_t taken = PAYLOAD_MAX - 150; taken <= PAYLOAD_MAX; taken++) {
        struct payload payload;

        payload_start(&payload, repeated("X", taken));
        payload_board(&payload, "a", &board);
        payload_hex(&payload, "b", board.cells, 8);
        payload_number(&payload, "c", UINT64_MAX);
        payload_word(&payload, "d", "word");
        payload_text(&payload, "e", repeated("東\"", 50));
        assert_int_equal(payload.len, strlen(payload.text));

        const struct message *message = message_of(payload.text);
        const char *text = message_text(message, "e");
        assert_null(message->fault);
        assert_int_equal(strncmp(text, repeated("東\"", 50), strlen(text)), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verbs_and_keys_lose_their_case_and_values_keep_it),
        cmocka_unit_test(words_before_the_first_key_are_one_value),
        cmocka_unit_test(blank_messages_and_comments_have_no_verb),
        cmocka_unit_test(a_fault_teaches_the_form_and_does_not_hide_the_tag),
        cmocka_unit_test(a_nul_does_not_end_a_message),
        cmocka_unit_test(there_is_a_limit_to_fields),
        cmocka_unit_test(lenient_readers_get_nothing_for_what_they_cannot_read),
        cmocka_unit_test(values_are_quoted_only_when_they_must_be),
        cmocka_unit_test(a_payload_that_fills_up_stays_well_formed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
