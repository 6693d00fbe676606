/* HELP with a verb. */
#include "tests/sim/talk.h"

TEST(help_explains_one_command_with_its_keys)
{
    struct peer *ada = typist();

    says(ada, "help move");
    const char *said = unread_by(ada);
    assert_contains(said, "#   dir            left, right, up or down");
    assert_contains(said, "# Example: MOVE dir=left");
    assert_lacks(said, "RESIGN");
    says(ada, "HELP SET");
    assert_contains(unread_by(ada), "#   best_of        races in a match");
    asks(ada, "HELP MOEV", "ERR code=bad-value text=\"No such command; did you mean HELP MOVE?\"");
    asks(ada, "HELP me please", "ERR code=bad-value key=command");
}

TEST(every_example_is_well_formed)
{
    struct peer *ada = typist();
    char verb[16], example[PAYLOAD_MAX];
    int commands = 0;

    says(ada, "HELP");
    char *list = strdup(unread_by(ada));
    for (char *line = list; (line = strstr(line, "#   ")); line++, commands++) {
        assert_int_equal(sscanf(line, "# %15s", verb), 1);
        says(ada, "HELP %s", verb);
        assert_int_equal(
            sscanf(strstr(unread_by(ada), "Example: "), "Example: %1000[^\r\n]", example), 1);
        assert_memory_equal(example, verb, strlen(verb));

        struct peer *tester = caller();
        says(tester, "%s", example);
        assert_lacks(unread_by(tester), "code=unknown");
    }
    free(list);
    assert_true(commands > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(help_explains_one_command_with_its_keys),
        CONVERSATION(every_example_is_well_formed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
