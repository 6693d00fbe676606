/* The rules that make one solo game comparable with another (size, target, lives, time limit and
 * start), from the server's flags and back to them. */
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
struct asked_rules solo_rules_read(char **flags);
bool solo_rules_same(const struct rules *a, const struct rules *b);

enum { SOLO_FLAGS_MAX = 24 };

/* Points into itself, so it cannot be copied. */
struct solo_flags {
    const char *words[SOLO_FLAGS_MAX + 1]; /* ends with NULL */
    char numbers[4][32];
    struct payload start;
};

/* The flags for these rules, and then `more`, which end with NULL. */
void solo_rules_write(struct solo_flags *flags, const struct rules *rules, const char *const *more);

#endif
