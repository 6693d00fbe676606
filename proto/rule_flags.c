#include "proto/rule_flags.h"

#include "core/util/text.h"
#include "proto/words.h"

#define AT(field) .offset = offsetof(struct rule_flags, field)

const struct option rule_flags_table[] = {
    { "preset", "classic|sprint|survival", "size, target, lives and time limit at once",
      OPTION_TEXT, AT(preset) },
    { "start", "CELLS", "opening position, such as 2,0,0/0,4,0/0,0,0", OPTION_TEXT, AT(start) },
    { 0 },
};

enum flag_status rule_flags_take(struct rule_flags *flags, char ***argv, struct option_text *error)
{
    const struct option *setting = flag_find(settings, **argv);

    if (!setting)
        return flag_take(rule_flags_table, flags, argv, error);
    flags->given |= settings_bit(setting->key);
    return flag_take(settings, &flags->values, argv, error);
}

static bool complain(struct option_text *error, const char *key, const char *text)
{
    text_format(error->text, sizeof error->text, "--%s: %s", key, text);
    return false;
}

bool rule_flags_settle(struct rule_flags *flags, struct rules *rules, struct option_text *error)
{
    *rules = rules_default;
    if (flags->preset && !settings_use_preset(rules, flags->preset))
        return complain(error, "preset", PRESET_REMEDY);
    if (flags->start && !board_parse(flags->start, &rules->start))
        return complain(error, "start",
                        "give 3 to 8 rows of as many tiles, as in 2,0,0/0,4,0/0,0,0");
    if (flags->start)
        rules->size = rules->start.size;
    settings_copy(rules, &flags->values, flags->given);
    if (flags->fits_target && !(flags->given & settings_bit("target")))
        rules->target = rules_fitting_target(rules);
    if (flags->preset)
        flags->given |= settings_bit("preset");

    struct rules_fault fault = rules_check(rules);
    return fault.key ? complain(error, fault.key, fault.text) : true;
}

uint32_t rule_flags_missing_target(char **argv)
{
    struct rule_flags flags = { 0 };
    struct option_text unused;
    struct rules rules;

    while (*argv) {
        enum flag_status status = rule_flags_take(&flags, &argv, &unused);
        if (status == FLAG_BAD)
            return 0;
        if (status == FLAG_UNKNOWN)
            argv++;
    }
    struct rule_flags fitting = flags;
    fitting.fits_target = true;
    if (rule_flags_settle(&flags, &rules, &unused) || !rule_flags_settle(&fitting, &rules, &unused))
        return 0;
    return rules.target;
}
