#include "client/practice/rule_flags.h"

#include <assert.h>
#include <string.h>

#include "client/system/fail.h"
#include "proto/settings.h"
#include "proto/words.h"

struct given {
    const char *start, *seed;
    uint32_t preset;
};

enum { NO_PRESET = UINT32_MAX };

static const struct option other_flags[] = {
    { "start", "CELLS", "", OPTION_TEXT, offsetof(struct given, start) },
    { "seed", "TEXT", "", OPTION_TEXT, offsetof(struct given, seed) },
    { "preset", "NAME", "", OPTION_CHOICE, offsetof(struct given, preset),
      .choices = preset_words },
    { 0 },
};

/* Returns whether there was any. */
static bool take_flags(const struct option *table, void *values, char **flags)
{
    struct option_text error;
    bool any = false;

    while (*flags) {
        enum flag_status status = flag_take(table, values, &flags, &error);
        if (status == FLAG_BAD)
            fail(STATUS_USAGE, "%s", error.text);
        if (status == FLAG_UNKNOWN)
            flags++;
        any |= status == FLAG_TAKEN;
    }
    return any;
}

struct asked_rules rule_flags_read(char **flags)
{
    struct given given = { .preset = NO_PRESET };
    struct asked_rules asked = { rules_default, .any = take_flags(other_flags, &given, flags) };
    struct rules *rules = &asked.rules;

    asked.seed = given.seed;
    if (given.preset != NO_PRESET)
        settings_copy(rules, &presets[given.preset], settings_bit("preset"));
    rules->lives = 1;
    if (given.start && !board_parse(given.start, &rules->start))
        fail(STATUS_USAGE, "--start: give 3 to 8 rows of as many tiles, as in 2,0,0/0,4,0/0,0,0");
    if (given.start)
        rules->size = rules->start.size;
    asked.any |= take_flags(settings, rules, flags);

    struct rules_fault fault = rules_check(rules);
    if (fault.key)
        fail(STATUS_USAGE, "--%s: %s", fault.key, fault.text);
    return asked;
}

bool rule_flags_same(const struct rules *a, const struct rules *b)
{
    return a->size == b->size && a->target == b->target && a->lives == b->lives &&
           a->time_limit_s == b->time_limit_s && board_equal(&a->start, &b->start);
}

void rule_flags_write(struct rule_flags *flags, const struct rules *rules, const char *const *more)
{
    static const char *const names[] = { "size", "target", "lives", "time-limit" };
    const uint32_t values[] = { rules->size, rules->target, rules->lives, rules->time_limit_s };
    size_t count = 0;

    for (size_t i = 0; i < COUNT_OF(names); i++)
        flags->words[count++] = text_format(flags->numbers[i], sizeof flags->numbers[i], "--%s=%u",
                                            names[i], values[i]);
    if (rules->start.size) {
        payload_start(&flags->start, "");
        payload_board(&flags->start, "--start", &rules->start);
        flags->words[count++] = strchr(flags->start.text, '-');
    }
    for (; *more; more++) {
        assert(count < RULE_FLAGS_MAX);
        flags->words[count++] = *more;
    }
    flags->words[count] = NULL;
}
