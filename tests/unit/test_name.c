/* The names of players and rooms. */
#include <utf8proc.h>

#include "proto/name.h"
#include "tests/unit/support/check.h"

/* The name in its usual form, or the complaint. */
static const char *parsed(const char *text)
{
    static char name[NAME_BYTES_MAX + 1];
    const char *fault = name_parse_new(text, name);
    return fault ? fault : name;
}

static bool same(const char *a, const char *b)
{
    struct key first = name_key(a), second = name_key(b);
    return first.major == second.major && first.minor == second.minor;
}

static const char *numbered(const char *base, uint32_t number)
{
    static char name[NAME_BYTES_MAX + 1];
    name_numbered(name, base, number);
    return name;
}

TEST(a_name_is_trimmed_of_every_kind_of_space)
{
    assert_string_equal(parsed(" \u00a0Ada  L\u3000 "), "Ada L");
}

TEST(a_name_has_at_most_24_characters_and_72_bytes)
{
    assert_int_equal(strlen(parsed(repeated("東", 24))), 72);
    assert_string_equal(parsed("  abcdefghijklmnopqrstuvwx  "), "abcdefghijklmnopqrstuvwx");
    assert_contains(parsed(repeated("x", 25)), "at most");
    assert_contains(parsed(repeated("🎲", 19)), "at most");
}

TEST(a_name_must_show_and_must_not_disturb)
{
    static const char *const unseen[] = { "", "  ", "\u200b", "\u3164", "\u0301" };
    static const char *const harmful[] = { "a\033", "a\xc2\x9b", "a\u200f", "a\u2029", "a\xff" };

    for (size_t i = 0; i < COUNT_OF(unseen); i++)
        assert_contains(parsed(unseen[i]), "visible");
    for (size_t i = 0; i < COUNT_OF(harmful); i++)
        assert_contains(parsed(harmful[i]), "control");
    assert_string_equal(parsed("👩\u200d🚀"), "👩\u200d🚀");
}

TEST(a_blank_in_disguise_is_a_space_in_a_new_name_and_stays_in_a_stored_one)
{
    char name[NAME_BYTES_MAX + 1];

    assert_contains(parsed("\u2800"), "visible");
    assert_contains(parsed("\U0001d159\u2800\u200b"), "visible");
    assert_string_equal(parsed("\u2800ada\u2800"), "ada");
    assert_null(name_parse("\u2800", name));
    assert_string_equal(name, "\u2800");
}

TEST(names_are_the_same_but_for_case_form_and_what_is_invisible)
{
    assert_true(same("Zoë", "ZOE\u0308"));
    assert_true(same("Straße", "STRASSE"));
    assert_true(same("ΟΔΟΣ", "οδος"));
    assert_true(same("ada", "a\u200bda"));
    assert_true(same("\u1fb4", "\u1fb3\u0301")); /* one of its marks folds to a letter */
    assert_true(same("Mary  Ann", "Mary\u00a0\u200b Ann"));
    assert_true(same("Anna", "\u0410nn\u0430"));    /* Cyrillic */
    assert_true(same("TOM", "\u03a4\u039f\u039c")); /* Greek */
    assert_false(same("Mary Ann", "MaryAnn"));
    assert_false(same("Zoë", "Zoe"));
}

TEST(every_letter_is_the_same_name_in_each_normal_form)
{
    for (int32_t code = '!'; code < 0x3400; code++) {
        uint8_t text[5] = { 0 };

        utf8proc_encode_char(code, text);
        uint8_t *forms[] = { utf8proc_NFD(text), utf8proc_NFKC(text) };
        for (size_t i = 0; i < COUNT_OF(forms); i++) {
            if (!same((char *)text, (char *)forms[i]))
                fail_msg("U+%04X", (unsigned)code);
            free(forms[i]);
        }
    }
}

TEST(the_name_that_unfolds_furthest_is_compared_whole)
{
    char name[NAME_BYTES_MAX + 1];

    stpcpy(stpcpy(name, repeated("\ufdfa", 23)), "x");
    assert_false(same(name, repeated("\ufdfa", 24)));
}

TEST(a_number_shortens_a_name_as_far_as_it_must)
{
    assert_string_equal(numbered("ada", 2), "ada2");
    assert_string_equal(numbered("abcdefghijklmnopqrstuvwx", 10), "abcdefghijklmnopqrstuv10");
    assert_int_equal(strlen(numbered(repeated("🎲", 18), 2)), 17 * 4 + 1);
    assert_int_equal(strlen(numbered(repeated("東", 24), UINT32_MAX)), 14 * 3 + 10);
}

TEST(a_room_name_is_plain_and_in_lower_case)
{
    char name[ROOM_NAME_MAX + 1];

    assert_null(room_name_parse(repeated("x", 32), name));
    assert_null(room_name_parse("Attic-2_B", name));
    assert_string_equal(name, "attic-2_b");
    assert_non_null(room_name_parse(repeated("x", 33), name));
    assert_non_null(room_name_parse("", name));
    assert_non_null(room_name_parse("../up", name));
    assert_non_null(room_name_parse("café", name));
}

TEST(a_secret_falls_back_is_none_if_empty_and_must_fit_a_message)
{
    const char *secret = NULL;

    assert_null(secret_settle(&secret, "sesame"));
    assert_null(secret_settle(&secret, "other"));
    assert_string_equal(secret, "sesame");
    secret = "";
    assert_null(secret_settle(&secret, "other"));
    assert_null(secret);
    assert_contains(secret_settle(&secret, "a\tb"), "control");
    secret = repeated("x", SECRET_BYTES_MAX + 1);
    assert_contains(secret_settle(&secret, NULL), "160 bytes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_trimmed_of_every_kind_of_space),
        cmocka_unit_test(a_name_has_at_most_24_characters_and_72_bytes),
        cmocka_unit_test(a_name_must_show_and_must_not_disturb),
        cmocka_unit_test(a_blank_in_disguise_is_a_space_in_a_new_name_and_stays_in_a_stored_one),
        cmocka_unit_test(names_are_the_same_but_for_case_form_and_what_is_invisible),
        cmocka_unit_test(every_letter_is_the_same_name_in_each_normal_form),
        cmocka_unit_test(the_name_that_unfolds_furthest_is_compared_whole),
        cmocka_unit_test(a_number_shortens_a_name_as_far_as_it_must),
        cmocka_unit_test(a_room_name_is_plain_and_in_lower_case),
        cmocka_unit_test(a_secret_falls_back_is_none_if_empty_and_must_fit_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
