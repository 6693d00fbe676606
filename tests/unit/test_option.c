/* Tables of options, as flags and as the settings of a race. */
#include "proto/settings.h"
#include "tests/unit/support/check.h"

static struct values {
    bool loud;
    const char *title;
    uint32_t count, wait_ms, colour;
} values;

static const char *const colours[] = { "red", "green", NULL };

static const struct option table[] = {
    { "loud", "", "shout", OPTION_SWITCH, offsetof(struct values, loud) },
    { "title", "TEXT", "", OPTION_TEXT, offsetof(struct values, title) },
    { "head_count", "N", "how many", OPTION_NUMBER, offsetof(struct values, count), 2, 9 },
    { "wait", "SECONDS", "", OPTION_THOUSANDTHS, offsetof(struct values, wait_ms), 0, 60 },
    { "colour", "red|green", "", OPTION_CHOICE, offsetof(struct values, colour), 0, 0, colours },
    { 0 },
};

/* Reads flags into `values`; returns the error, the first unknown argument, or "". */
static const char *take(char **argv)
{
    static struct option_text error;

    values = (struct values){ 0 };
    while (*argv) {
        enum flag_status status = flag_take(table, &values, &argv, &error);
        if (status != FLAG_TAKEN)
            return status == FLAG_BAD ? error.text : *argv;
    }
    return "";
}

#define TAKE(...) take((char *[]){ __VA_ARGS__, NULL })

TEST(a_value_follows_its_flag_or_an_equals_sign)
{
    assert_string_equal(TAKE("--loud", "--title", "--a=b", "--head-count=9", "--colour", "GREEN"),
                        "");
    assert_true(values.loud);
    assert_string_equal(values.title, "--a=b");
    assert_int_equal(values.count, 9);
    assert_int_equal(values.colour, 1);
    assert_string_equal(TAKE("--loud", "--loud=no"), "");
    assert_false(values.loud);
}

TEST(an_unknown_flag_is_left_for_the_caller)
{
    assert_string_equal(TAKE("--loud", "--head"), "--head");
    assert_string_equal(TAKE("--louder"), "--louder");
    assert_null(option_find(table, "head"));
    assert_ptr_equal(option_find(table, "head_count"), &table[2]);
}

TEST(a_bad_value_is_named_with_its_remedy)
{
    assert_contains(TAKE("--head-count", "1"), "--head-count 1: give a whole number from 2 to 9");
    assert_contains(TAKE("--head-count", "10"), "from 2 to 9");
    assert_contains(TAKE("--head-count"), "needs a value: --head-count N");
    assert_contains(TAKE("--colour=\033c"), "--colour ?c: give one of red|green");
    assert_contains(TAKE("--loud=very"), "0 or 1");
}

TEST(seconds_may_have_three_decimals)
{
    static const struct {
        char *text;
        uint32_t ms;
    } good[] = { { "0", 0 }, { "60", 60000 }, { "1.5", 1500 }, { ".025", 25 }, { "2.", 2000 } };
    static char *const bad[] = {
        "", ".", "60.001", "0.0001", "-1", "1,5", "1.2.3", "1e1", "999999999999999999999999",
    };

    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_string_equal(TAKE("--wait", good[i].text), "");
        assert_int_equal(values.wait_ms, good[i].ms);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_contains(TAKE("--wait", bad[i]), "from 0 to 60");
}

TEST(help_shows_the_flag_as_it_is_typed)
{
    struct option_text help = flag_help(&table[2]);

    assert_contains(help.text, "  --head-count N  ");
    assert_contains(help.text, " how many");
}

static const char *described(const struct rules *rules)
{
    static struct payload payload;

    payload_start(&payload, "ROOM");
    settings_describe(rules, &payload);
    return payload.text;
}

TEST(settings_are_read_back_as_they_were_written)
{
    const char *text = "ROOM size=3 target=64 lives=99 time_limit=86400 min_players=1 "
                       "boards=watchers closed=1 ahead=32 best_of=1 finish=0 auto_handicap=0 "
                       "start=2,0,0/0,0,0/0,0,32";
    struct rules rules;

    assert_true(settings_read(&rules, message_of(text)));
    assert_false(settings_read(&rules, message_of("ROOM start=2,0,0")));
    assert_false(settings_read(&rules, message_of("ROOM size=9")));
    assert_string_equal(described(&rules), text);
}

TEST(settings_change_all_together_or_not_at_all)
{
    static const char *const refused[][2] = {
        { "SET lives=1 size=2", "size" },       { "SET lives=1 size=3", "target" },
        { "SET target=4", "target" },           { "SET target=262144", "target" },
        { "SET target=100", "target" },         { "SET size=5 lives=100", "lives" },
        { "SET min_players=0", "min_players" }, { "SET time_limit=86401", "time_limit" },
        { "SET boards=some", "boards" },        { "SET closed=2", "closed" },
    };
    struct rules rules = rules_default;
    struct option_text remedy;

    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_string_equal(settings_apply(&rules, message_of(refused[i][0]), &remedy),
                            refused[i][1]);
    assert_string_equal(
        described(&rules),
        "ROOM size=4 target=2048 lives=0 time_limit=0 "
        "min_players=2 boards=all closed=0 ahead=32 best_of=1 finish=0 auto_handicap=0");
    assert_null(settings_apply(&rules, message_of("SET size=3 target=512"), &remedy));
    assert_contains(described(&rules), "size=3 target=512");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_follows_its_flag_or_an_equals_sign),
        cmocka_unit_test(an_unknown_flag_is_left_for_the_caller),
        cmocka_unit_test(a_bad_value_is_named_with_its_remedy),
        cmocka_unit_test(seconds_may_have_three_decimals),
        cmocka_unit_test(help_shows_the_flag_as_it_is_typed),
        cmocka_unit_test(settings_are_read_back_as_they_were_written),
        cmocka_unit_test(settings_change_all_together_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
