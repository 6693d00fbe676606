/* The rules that make one solo game comparable with another: size, target, lives, time limit and
 * start. They come from the server's flags, go back to them, and are kept in files of one line. */
#ifndef CLIENT_PRACTICE_SOLO_RULES_H
#define CLIENT_PRACTICE_SOLO_RULES_H

#include "core/rules.h"
#include "proto/payload.h"

struct asked_rules {
    struct rules rules; /* with one life, unless the flags say otherwise */
    const char *seed;   /* NULL unless the flags fix one */
    bool any;           /* of those was given */
};

/* Exits if the flags ask for rules that no race can have. Other flags are left to the server. */
struct asked_rules solo_rules_from_flags(char **flags);
bool solo_rules_equal(const struct rules *a, const struct rules *b);

enum { SERVER_FLAGS_MAX = 24 };

/* Points into itself, so it cannot be copied. */
struct server_flags {
    const char *words[SERVER_FLAGS_MAX + 1]; /* ends with NULL */
    char numbers[4][32];
    struct payload start;
};

/* The flags for these rules, and then `more`, which end with NULL. */
void solo_rules_to_flags(const struct rules *rules, const char *const *more,
                         struct server_flags *flags);

/* Returns NULL, or why it could not. */
const char *solo_rules_save(const char *path, const struct rules *rules);
/* False if there is no such file, or none that this release understands. */
bool solo_rules_load(const char *path, struct rules *rules);

#endif
