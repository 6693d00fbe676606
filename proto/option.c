#include "proto/option.h"

#include <stdio.h>
#include <string.h>

#include "core/util/text.h"
#include "proto/words.h"

const struct option *option_find(const struct option *table, const char *key)
{
    for (; table->key; table++)
        if (strcmp(table->key, key) == 0)
            return table;
    return NULL;
}

static bool read_thousandths(const char *text, uint64_t max, uint64_t *number)
{
    char digits[DIGITS_MAX + 4];
    size_t whole = strcspn(text, ".");
    const char *fraction = text + whole + (text[whole] == '.');

    if (whole > DIGITS_MAX || strlen(fraction) > 3 || (!whole && !*fraction))
        return false;
    text_format(digits, whole + 4, "%.*s%s000", (int)whole, text, fraction);
    return text_to_number(digits, max * 1000, number);
}

bool option_set(const struct option *option, void *values, const char *value,
                struct option_text *remedy)
{
    void *place = (char *)values + option->offset;
    uint64_t number = 0;
    bool good = false;
    int choice;

    switch (option->type) {
    case OPTION_TEXT:
        *(const char **)place = value;
        return true;
    case OPTION_SWITCH:
        text_format(remedy->text, sizeof remedy->text, "give 0 or 1");
        return switch_parse(value, place);
    case OPTION_NUMBER:
        text_format(remedy->text, sizeof remedy->text, "give a whole number from %u to %u",
                    option->min, option->max);
        good = text_to_number(value, option->max, &number) && number >= option->min;
        break;
    case OPTION_THOUSANDTHS:
        text_format(remedy->text, sizeof remedy->text, "give a number from 0 to %u", option->max);
        good = read_thousandths(value, option->max, &number);
        break;
    case OPTION_CHOICE:
        text_format(remedy->text, sizeof remedy->text, "give one of %s", option->placeholder);
        choice = text_choice(value, option->choices);
        good = choice >= 0;
        number = (uint64_t)choice;
        break;
    }
    if (good)
        *(uint32_t *)place = (uint32_t)number;
    return good;
}

void option_describe(const struct option *option, const void *values, struct payload *out)
{
    const void *place = (const char *)values + option->offset;

    if (option->type == OPTION_SWITCH)
        payload_number(out, option->key, *(const bool *)place);
    else if (option->type == OPTION_CHOICE)
        payload_word(out, option->key, option->choices[*(const uint32_t *)place]);
    else
        payload_number(out, option->key, *(const uint32_t *)place);
}

static struct option_text flag_name(const struct option *option)
{
    struct option_text name;

    text_format(name.text, sizeof name.text, "--%s", option->key);
    for (char *at = name.text; (at = strchr(at, '_'));)
        *at = '-';
    return name;
}

static enum flag_status take(const struct option *option, void *values, const char *value,
                             struct option_text *error)
{
    struct option_text name = flag_name(option), remedy;

    if (!value)
        text_format(error->text, sizeof error->text, "%s needs a value: %s %s", name.text,
                    name.text, option->placeholder);
    else if (!option_set(option, values, value, &remedy))
        text_format(error->text, sizeof error->text, "%s %.40s: %s", name.text, value, remedy.text);
    else
        return FLAG_TAKEN;
    return FLAG_BAD;
}

const struct option *flag_find(const struct option *table, const char *word)
{
    size_t len = strcspn(word, "=");

    for (const struct option *option = table; option->key; option++) {
        struct option_text name = flag_name(option);
        if (strlen(name.text) == len && memcmp(name.text, word, len) == 0)
            return option;
    }
    return NULL;
}

enum flag_status flag_take(const struct option *table, void *values, char ***argv,
                           struct option_text *error)
{
    const struct option *option = flag_find(table, **argv);
    const char *equals = strchr(**argv, '=');

    if (!option)
        return FLAG_UNKNOWN;
    ++*argv;
    if (equals)
        return take(option, values, equals + 1, error);
    if (option->type == OPTION_SWITCH)
        return take(option, values, "1", error);
    return take(option, values, **argv ? *(*argv)++ : NULL, error);
}

struct option_text flag_help(const struct option *option)
{
    enum { USAGE_COLUMNS = 27 };
    struct option_text usage, line;

    text_format(usage.text, sizeof usage.text, "%s %s", flag_name(option).text,
                option->placeholder);
    if (strlen(usage.text) < USAGE_COLUMNS)
        text_format(line.text, sizeof line.text, "  %-*s %s", USAGE_COLUMNS, usage.text,
                    option->help);
    else
        snprintf(line.text, sizeof line.text, "  %.80s\n  %*s %s", usage.text, USAGE_COLUMNS, "",
                 option->help);
    return line;
}
