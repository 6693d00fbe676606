/* The words for rules and results, against the fixtures that the page is held to as well; and text
 * on its way into a spreadsheet. */
#include "proto/csv.h"
#include "proto/sentences.h"
#include "proto/settings.h"
#include "tests/unit/support/check.h"

static struct sentence sentence_named(const char *name, const struct message *message)
{
    struct winner winner = winner_read(message, "won_ms");
    enum end_reason reason = text_choice(message_text(message, "reason"), reason_words);
    struct rules rules = rules_default;
    struct option_text remedy;

    if (message_is(message, "ROOM"))
        assert_null(settings_apply(&rules, message, &remedy));
    if (strcmp(name, "goal") == 0)
        return sentence_goal(&rules);
    if (strcmp(name, "rules") == 0)
        return sentence_rules(&rules, "×");
    if (strcmp(name, "match race") == 0)
        return sentence_match_race(message_number(message, "match_race"), rules.best_of);
    if (strstr(name, "headline"))
        return sentence_headline(&winner, reason, strcmp(name, "own headline") == 0);
    if (strcmp(name, "result") == 0)
        return sentence_result(&winner, reason);
    if (strcmp(name, "last race") == 0)
        return sentence_last_race(&winner, reason);
    assert_string_equal(name, "champion");
    return sentence_champion(winner.name, message_number(message, "points"),
                             message_number(message, "wins"));
}

TEST(every_sentence_is_as_the_fixtures_have_it)
{
    FILE *file = fopen(TEST_DATA "sentences.txt", "r");
    const struct message *message = NULL;
    char line[PAYLOAD_MAX];
    size_t checked = 0;

    while (fgets(line, sizeof line, file)) {
        line[strcspn(line, "\n")] = '\0';
        if (*line >= 'A' && *line <= 'Z') {
            message = message_of(line);
        } else if (*line && *line != '#') {
            char *expected = line, *name = strsep(&expected, ":");
            assert_string_equal(sentence_named(name, message).text, expected + (*expected == ' '));
            checked++;
        }
    }
    fclose(file);
    assert_true(checked > 20);
}

TEST(a_name_that_a_spreadsheet_would_change_gets_an_apostrophe)
{
    const char *const changed[] = { "=1+1",   "+1",    "-2",   "@SUM(A1)", "007",
                                    "1/2",    "TRUE",  "1e5",  "Jan2",     "MARCH1",
                                    "sept 2", "2-Dec", "3 pm", "Dec 1 20" };
    const char *const kept[] = { "2Pac", "Jan", "May", "Mario2", "Janet2", "Sam2", "李小龍", "ee" };

    for (size_t i = 0; i < COUNT_OF(changed); i++) {
        assert_int_equal(csv_text(changed[i]).text[0], '\'');
        assert_string_equal(csv_text(changed[i]).text + 1, changed[i]);
    }
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        assert_string_equal(csv_text(kept[i]).text, kept[i]);
    assert_string_equal(csv_text("=\"a\",b").text, "\"'=\"\"a\"\",b\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sentence_is_as_the_fixtures_have_it),
        cmocka_unit_test(a_name_that_a_spreadsheet_would_change_gets_an_apostrophe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
