/* Tables of named values. A row says how to read one value into a struct, as a flag
 * (`--time-limit 60`) or as a field (`time_limit=60`), and how to describe it in --help. */
#ifndef PROTO_OPTION_H
#define PROTO_OPTION_H

#include "proto/payload.h"

enum { STATUS_FAILED = 1, STATUS_USAGE = 2 }; /* how either program exits */

enum option_type {
    OPTION_SWITCH,      /* bool; as a flag it takes no value */
    OPTION_TEXT,        /* const char *, borrowed */
    OPTION_NUMBER,      /* uint32_t */
    OPTION_THOUSANDTHS, /* uint32_t; 1.5 is stored as 1500, and the range is in whole units */
    OPTION_CHOICE,      /* uint32_t, a place in `choices` */
};

/* A table ends with a row whose key is NULL. */
struct option {
    const char *key;
    const char *placeholder;
    const char *help;
    enum option_type type;
    size_t offset;
    uint32_t min, max;
    const char *const *choices;
};

struct option_text {
    char text[200];
};

const struct option *option_find(const struct option *table, const char *key);
/* Stores `value` in the struct at `values`; or returns false and says what it must be. */
bool option_set(const struct option *option, void *values, const char *value,
                struct option_text *remedy);
/* Adds a switch, a number or a choice to a message. */
void option_describe(const struct option *option, const void *values, struct payload *out);

enum flag_status { FLAG_TAKEN, FLAG_UNKNOWN, FLAG_BAD };

/* The row that `word`, such as `--size` or `--size=5`, is the flag of; or NULL. */
const struct option *flag_find(const struct option *table, const char *word);
/* If `**argv` is a flag of this table, stores its value and steps `*argv` past it. */
enum flag_status flag_take(const struct option *table, void *values, char ***argv,
                           struct option_text *error);
/* The option's line in --help. */
struct option_text flag_help(const struct option *option);

#endif
