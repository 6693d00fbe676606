/* The rules that make one solo game comparable with another: size, target, lives, time limit and
 * start. They come from the server's flags, and are kept in files of one line. */
#ifndef CLIENT_TOOLS_SOLO_SOLO_RULES_H
#define CLIENT_TOOLS_SOLO_SOLO_RULES_H

#include "core/rules.h"

struct asked_rules {
    struct rules rules; /* with one life, unless the flags say otherwise */
    const char *seed;   /* NULL unless the flags fix one */
    bool any;           /* of those was given */
    const char *title;  /* NULL unless given */
    uint32_t countdown_ms;
    bool needs_server; /* there is a flag that only a server can honour, or judge */
};

/* Exits if the flags ask for rules that no race can have. `countdown_ms` is the usual one. */
struct asked_rules solo_rules_from_flags(char **flags, uint32_t countdown_ms);
bool solo_rules_equal(const struct rules *a, const struct rules *b);

/* Returns 0 or an errno. */
int solo_rules_save(const char *path, const struct rules *rules);
/* False if there is no such file, or none that this release understands. */
bool solo_rules_load(const char *path, struct rules *rules);

#endif
