/* From what a terminal sends to keys, and from keys to moves and text. */
#include <wchar.h>

#include "client/keys/decoder.h"
#include "tests/unit/support/check.h"

/* The keys as text: arrows as LRUD, Home and End as ( and ), Escape as E, and * if pasted. */
static const char *read_at(struct decoder *decoder, const wchar_t *sent, uint64_t now_ms)
{
    static char text[128];
    int keys[sizeof text];
    size_t count = wcslen(sent);

    for (size_t i = 0; i < count; i++)
        keys[i] = (int)sent[i];
    count = decoder_read(decoder, keys, count, now_ms);
    for (size_t i = 0; i < count; i++) {
        if (keys[i] & PRESS_PASTED)
            text[i] = '*';
        else if (keys[i] >= PRESS_ARROW)
            text[i] = "LRUD()"[keys[i] - PRESS_ARROW];
        else
            text[i] = (char)(keys[i] == PRESS_ESCAPE ? 'E' : keys[i]);
    }
    text[count] = '\0';
    return text;
}

static const char *keys_in(const wchar_t *sent)
{
    return read_at(&(struct decoder){ 0 }, sent, 0);
}

TEST(every_terminals_arrows_home_and_end_are_understood)
{
    assert_string_equal(keys_in(L"\033[A\033OB\033[1;5C\033[d\033Oa\033O2D"), "UDRLUL");
    assert_string_equal(keys_in(L"\033[H\033OH\033[1~\033[7~\033[F\033OF\033[4~\033[8~"),
                        "(((())))");
}

TEST(the_keypad_types_what_is_on_its_keys)
{
    assert_string_equal(keys_in(L"\033Op\033Oy"), "09");
    assert_string_equal(keys_in(L"\033Ok\033OM"), "+\n");
    assert_string_equal(keys_in(L"\033Om\033OX"), "-=");
}

TEST(what_is_not_a_key_press_is_no_key_however_it_is_split)
{
    static const wchar_t *const reports[] = {
        L"\033[I\033[O",                           /* the focus */
        L"\033[Masd",                              /* the mouse, as it was first reported */
        L"\033[<64;10;5M\033[<0;1;1m",             /* and as it is now */
        L"\033[?64;1;2;6;9;15;16;17;18;21;22c",    /* what the terminal is */
        L"\033[0c\033[12;40R\033[?2004;1$y",       /* and where its cursor is, and a mode */
        L"\033]11;rgb:dada/adad/eeee\a",           /* its background */
        L"\033]52;c;aGV5\033\\",                   /* its clipboard */
        L"\033P>|WezTerm\033\\\033_Gi=1;OK\033\\", /* its name, and news of a picture */
        L"\033[[A\033[[D\033OS\033[15~\033[3$",    /* function keys */
        L"\033b\033d\033q",                        /* letters with Alt */
        L"\033[1;1:3A",                            /* an arrow being let go */
    };

    for (size_t i = 0; i < COUNT_OF(reports); i++) {
        struct decoder whole = { 0 }, split = { 0 };

        assert_string_equal(read_at(&whole, reports[i], 0), "");
        for (const wchar_t *next = reports[i]; *next; next++)
            assert_string_equal(read_at(&split, (wchar_t[]){ *next, 0 }, 0), "");
        assert_string_equal(read_at(&whole, L"w", 0), "w");
        assert_string_equal(read_at(&split, L"w", 0), "w");
    }
}

TEST(a_marked_paste_is_only_text_even_with_keys_in_it)
{
    struct decoder decoder = { 0 };

    assert_string_equal(read_at(&decoder, L"a\033[200~w\r\003\033[Aq", 0), "a**");
    assert_string_equal(read_at(&decoder, L"s\033", 900), "*");
    assert_false(decoder_take_escape(&decoder));
    assert_string_equal(read_at(&decoder, L"[201~d", 1800), "d");
}

TEST(an_unmarked_paste_is_told_from_a_heap_of_keys)
{
    assert_string_equal(keys_in(L"hey\r"), "****");
    assert_string_equal(keys_in(L"energy"), "******");
    assert_string_equal(keys_in(L"shall we ask dad"), "****************");
    assert_string_equal(keys_in(L"wasdrwasd"), "wasdrwasd");
    assert_string_equal(keys_in(L"zqsdzq"), "zqsdzq");
    assert_string_equal(keys_in(L"bbb"), "bbb");
    assert_string_equal(keys_in(L"gy"), "gy");
}

TEST(nothing_unfinished_holds_the_keyboard_for_long)
{
    static const wchar_t *const beginnings[] = { L"\033[200~", L"\033]", L"\033[", L"\033[M" };

    for (size_t i = 0; i < COUNT_OF(beginnings); i++) {
        struct decoder decoder = { 0 };
        read_at(&decoder, beginnings[i], 0);
        assert_string_equal(read_at(&decoder, L"a", 1001), "a");
    }
    assert_string_equal(keys_in(L"\033]\003"), "\003");
}

TEST(escape_is_a_key_when_nothing_follows_and_a_late_rest_is_still_no_letter)
{
    struct decoder decoder = { 0 };

    assert_string_equal(read_at(&decoder, L"\033\033", 0), "E");
    assert_true(decoder_take_escape(&decoder));
    assert_false(decoder_take_escape(&decoder));
    assert_string_equal(read_at(&decoder, L"[A\033", 300), "U");
    assert_true(decoder_take_escape(&decoder));
    assert_string_equal(read_at(&decoder, L"a", 400), "a");
}

TEST(the_keys_in_wasds_place_move_on_other_layouts_or_get_advice)
{
    static const wchar_t *const layouts[] = { L"фвцы", L"ФВЦЫ", L"фвці", L"αδςσ", L"ａｄｗｓ" };

    for (size_t i = 0; i < COUNT_OF(layouts); i++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            assert_int_equal(key_direction((int)layouts[i][direction]), direction);
            assert_null(key_advice((int)layouts[i][direction]));
        }
    for (const wchar_t *key = L"\u05e9\u0634ㅁあ的ฟé"; *key; key++)
        assert_contains(key_advice((int)*key), "arrows");
    assert_int_equal(key_direction('w' | PRESS_PASTED), -1);
}

TEST(q_goes_left_from_a_z_until_a_w)
{
    const char *pressed = "qzq\033wq\033", *meant = "qwaqwq\033";
    bool azerty = false;

    for (size_t i = 0; pressed[i]; i++)
        assert_int_equal(key_from_azerty(pressed[i], &azerty), meant[i]);
}

TEST(a_field_takes_typed_and_pasted_text_as_it_is)
{
    const int keys[] = {
        'x', CONTROL('U'), L'Ц', 'q' | PRESS_PASTED, PRESS_HOME, L'李', PRESS_ERASE
    };
    struct entry entry = { 0 };

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        assert_int_equal(entry_type(&entry, keys[i]), ENTRY_OPEN);
    assert_string_equal(entry.text, "Цq");
    assert_int_equal(entry_type(&entry, PRESS_ENTER), ENTRY_DONE);
    assert_int_equal(entry_type(&entry, PRESS_ESCAPE), ENTRY_CANCELLED);
}

TEST(a_capital_after_a_lone_escape_is_a_key)
{
    struct decoder decoder = { 0 };

    assert_string_equal(read_at(&decoder, L"\033", 0), "");
    assert_true(decoder_take_escape(&decoder));
    assert_string_equal(read_at(&decoder, L"P", 300), "P");
    assert_string_equal(read_at(&decoder, L"w", 400), "w");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_terminals_arrows_home_and_end_are_understood),
        cmocka_unit_test(the_keypad_types_what_is_on_its_keys),
        cmocka_unit_test(what_is_not_a_key_press_is_no_key_however_it_is_split),
        cmocka_unit_test(a_marked_paste_is_only_text_even_with_keys_in_it),
        cmocka_unit_test(an_unmarked_paste_is_told_from_a_heap_of_keys),
        cmocka_unit_test(nothing_unfinished_holds_the_keyboard_for_long),
        cmocka_unit_test(escape_is_a_key_when_nothing_follows_and_a_late_rest_is_still_no_letter),
        cmocka_unit_test(the_keys_in_wasds_place_move_on_other_layouts_or_get_advice),
        cmocka_unit_test(q_goes_left_from_a_z_until_a_w),
        cmocka_unit_test(a_field_takes_typed_and_pasted_text_as_it_is),
        cmocka_unit_test(a_capital_after_a_lone_escape_is_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
