#include "client/practice/solo_rules.h"

#include <assert.h>
#include <string.h>

#include "client/system/fail.h"
#include "client/system/line_file.h"
#include "proto/rule_flags.h"

enum { RULES_VERSION = 1 };

static const struct option seed_flag[] = {
    { "seed", "TEXT", "", OPTION_TEXT, offsetof(struct asked_rules, seed) },
    { 0 },
};

struct asked_rules solo_rules_from_flags(char **flags)
{
    struct rule_flags given = { .values.lives = 1,
                                .given = settings_bit("lives"),
                                .fits_target = true };
    struct asked_rules asked = { 0 };
    struct option_text error;

    while (*flags) {
        enum flag_status status = rule_flags_take(&given, &flags, &error);
        if (status == FLAG_UNKNOWN)
            status = flag_take(seed_flag, &asked, &flags, &error);
        if (status == FLAG_BAD)
            fail(STATUS_USAGE, "%s", error.text);
        if (status == FLAG_UNKNOWN)
            flags++;
        else
            asked.any = true;
    }
    if (!rule_flags_settle(&given, &asked.rules, &error))
        fail(STATUS_USAGE, "%s", error.text);
    return asked;
}

bool solo_rules_equal(const struct rules *a, const struct rules *b)
{
    return a->size == b->size && a->target == b->target && a->lives == b->lives &&
           a->time_limit_s == b->time_limit_s && board_equal(&a->start, &b->start);
}

void solo_rules_to_flags(const struct rules *rules, const char *const *more,
                         struct server_flags *flags)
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
        assert(count < SERVER_FLAGS_MAX);
        flags->words[count++] = *more;
    }
    flags->words[count] = NULL;
}

const char *solo_rules_save(const char *path, const struct rules *rules)
{
    struct payload line;

    line_file_start(&line, "RULES", RULES_VERSION);
    settings_describe(rules, &line);

    int error = line_file_save(path, &line);
    return error ? strerror(error) : NULL;
}

bool solo_rules_load(const char *path, struct rules *rules)
{
    struct line_file file;

    return line_file_load(&file, path, "RULES", RULES_VERSION) &&
           settings_read(rules, &file.message);
}
