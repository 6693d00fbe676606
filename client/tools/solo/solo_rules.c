#include "client/tools/solo/solo_rules.h"

#include "client/system/fail.h"
#include "client/system/line_file.h"
#include "proto/rule_flags.h"

enum { RULES_VERSION = 1 };

static const struct option seed_flag[] = {
    { "seed", "TEXT", "", OPTION_TEXT, offsetof(struct asked_rules, seed) },
    { 0 },
};

static const struct option other_flags[] = {
    { "title", "TEXT", "", OPTION_TEXT, offsetof(struct asked_rules, title) },
    { "countdown", "SECONDS", "", OPTION_THOUSANDTHS, offsetof(struct asked_rules, countdown_ms), 0,
      3600 },
    { 0 },
};

struct asked_rules solo_rules_from_flags(char **flags, uint32_t countdown_ms)
{
    struct rule_flags given = { .values.lives = 1,
                                .given = settings_bit("lives"),
                                .fits_target = true };
    struct asked_rules asked = { .countdown_ms = countdown_ms };
    struct option_text error;

    while (*flags) {
        enum flag_status status = rule_flags_take(&given, &flags, &error);
        if (status == FLAG_UNKNOWN)
            status = flag_take(seed_flag, &asked, &flags, &error);
        asked.any |= status == FLAG_TAKEN;
        if (status == FLAG_UNKNOWN)
            status = flag_take(other_flags, &asked, &flags, &error);
        if (status == FLAG_BAD)
            fail(STATUS_USAGE, "%s", error.text);
        if (status == FLAG_UNKNOWN) {
            asked.needs_server = true;
            flags++;
        }
    }
    if (!rule_flags_settle(&given, &asked.rules, &error))
        fail(STATUS_USAGE, "%s", error.text);
    asked.rules.best_of = 1;
    return asked;
}

bool solo_rules_equal(const struct rules *a, const struct rules *b)
{
    return a->size == b->size && a->target == b->target && a->lives == b->lives &&
           a->time_limit_s == b->time_limit_s && board_equal(&a->start, &b->start);
}

int solo_rules_save(const char *path, const struct rules *rules)
{
    struct payload line;

    line_file_start(&line, "RULES", RULES_VERSION);
    settings_describe(rules, &line);
    return line_file_save(path, &line);
}

bool solo_rules_load(const char *path, struct rules *rules)
{
    struct message stored;

    return line_file_load(&stored, path, "RULES", RULES_VERSION) && settings_read(rules, &stored);
}
