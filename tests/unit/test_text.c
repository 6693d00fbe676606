/* Other people's text, the protocol's words, and buffers. */
#include "core/util/text.h"
#include "proto/words.h"
#include "tests/unit/support/check.h"
#include "tests/unit/support/memory.h"

static const char *copied(const char *text, size_t size)
{
    static char copy[64];
    return text_copy(copy, size, text);
}

TEST(a_copy_cannot_act_on_a_terminal)
{
    assert_string_equal(copied("é東🎲", 64), "é東🎲");
    assert_string_equal(copied("\033[2J\r\n\a\x7f", 64), "?[2J????");
    assert_string_equal(copied("\xc2\x9bK", 64), "??K");       /* CSI in one character */
    assert_string_equal(copied("a\u200fb\u2028", 64), "a?b?"); /* direction, new line */
    assert_string_equal(copied("\xc0\xaf\xed\xa0\x80\xe6", 64), "??????"); /* not UTF-8 */
}

TEST(text_is_cut_between_characters)
{
    char small[5];

    assert_string_equal(copied("a東b", 4), "a");
    assert_string_equal(copied("a東b", 5), "a東");
    assert_string_equal(copied("a", 1), "");
    assert_string_equal(text_format(small, sizeof small, "%d\n%s", 1, "東"), "1?");
    assert_int_equal(text_fit("a東b", 3), 1);
    assert_int_equal(text_fit("a東b", 4), 4);
    assert_int_equal(text_fit("a東b", 99), 5);
}

TEST(a_number_is_digits_alone_and_within_its_limit)
{
    static const char *const refused[] = { "", "-1", "+1", " 1", "1 ", "1.0", "0x1", "101", "१" };
    uint64_t number = 7;

    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(text_to_number(refused[i], 100, &number));
    assert_false(text_to_number("9", 8, &number));
    assert_false(text_to_number("18446744073709551616", UINT64_MAX, &number));
    assert_int_equal(number, 7);
    assert_true(text_to_number("00100", 100, &number));
    assert_int_equal(number, 100);
}

TEST(numbers_of_every_length_are_read_back)
{
    for (int shift = 0; shift <= 64; shift++) {
        uint64_t number = shift < 64 ? UINT64_MAX >> shift : 0, read;
        char text[DIGITS_MAX + 1];

        text[text_from_number(text, number)] = '\0';
        assert_int_equal(strtoull(text, NULL, 10), number);
        assert_true(text_to_number(text, number, &read));
        assert_int_equal(read, number);
    }
}

TEST(hex_must_have_the_exact_length)
{
    uint8_t bytes[2];

    assert_false(text_to_bytes("0aF", bytes, 2));
    assert_false(text_to_bytes("0aFf0", bytes, 2));
    assert_false(text_to_bytes("0aFg", bytes, 2));
    assert_true(text_to_bytes("0aFf", bytes, 2));
    assert_memory_equal(bytes, "\x0a\xff", 2);
}

TEST(the_clock_shows_minutes_and_seconds)
{
    assert_string_equal(text_clock(999).text, "0:00");
    assert_string_equal(text_clock(65000).text, "1:05");
    assert_string_equal(text_clock(86400000).text, "1440:00");
}

TEST(words_are_read_in_any_case)
{
    bool on = false;

    assert_int_equal(text_choice("DoWn", direction_words), DIR_DOWN);
    assert_int_equal(text_choice("dow", direction_words), -1);
    assert_true(switch_parse("YES", &on) && on);
    assert_true(!switch_parse("2", &on) && on);
    assert_true(switch_parse("off", &on) && !on);
}

TEST(cells_must_be_a_square_of_tiles)
{
    static const char *const refused[] = {
        "",
        "2,0/0,0",
        "2,0,0/0,0,0/0,0",
        "2,0,0/0,0,0/0,0,0,0",
        "2,0,0/0,0,0/0,0,0/",
        "2,0,0/0,,0/0,0,0",
        "1,0,0/0,0,0/0,0,0",
        "6,0,0/0,0,0/0,0,0",
        "262144,0,0/0,0,0/0,0,0",
        "4294967298,0,0/0,0,0/0,0,0",
        "0/0/0/0/0/0/0/0/0",
    };
    struct board board = board_of("131072,0,0/0,2,0/0,0,4");

    for (size_t i = 0; i < COUNT_OF(refused); i++)
        if (board_parse(refused[i], &board))
            fail_msg("%s", refused[i]);
    assert_board(&board, "131072,0,0/0,2,0/0,0,4");
}

TEST(a_buffer_survives_a_lack_of_memory_and_holds_none_when_empty)
{
    struct buffer buffer = { 0 };

    assert_true(buffer_append(&buffer, "abc", 3));
    memory_fail_at(1);
    assert_false(buffer_append(&buffer, "lost", 4));
    assert_true(buffer_append(&buffer, "def", 3));
    buffer_consume(&buffer, 2);
    assert_int_equal(buffer.len, 4);
    assert_memory_equal(buffer.bytes, "cdef", 4);
    buffer_consume(&buffer, 4);
    assert_null(buffer.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_cannot_act_on_a_terminal),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(a_number_is_digits_alone_and_within_its_limit),
        cmocka_unit_test(numbers_of_every_length_are_read_back),
        cmocka_unit_test(hex_must_have_the_exact_length),
        cmocka_unit_test(the_clock_shows_minutes_and_seconds),
        cmocka_unit_test(words_are_read_in_any_case),
        cmocka_unit_test(cells_must_be_a_square_of_tiles),
        cmocka_unit_test(a_buffer_survives_a_lack_of_memory_and_holds_none_when_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
