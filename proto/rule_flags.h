/* The rules that a command line asks for: a flag for each setting, a preset, and a start position.
 */
#ifndef PROTO_RULE_FLAGS_H
#define PROTO_RULE_FLAGS_H

#include "proto/settings.h"

/* Starts zeroed. */
struct rule_flags {
    struct rules values;
    uint32_t given; /* the set of settings that have a value here */
    const char *preset, *start;
    bool fits_target; /* one that no flag gave, and that the board cannot make, is lowered */
};

/* The flags besides the settings. Its values are a struct rule_flags. */
extern const struct option rule_flags_table[];

/* As flag_take does, for the settings and that table. */
enum flag_status rule_flags_take(struct rule_flags *flags, char ***argv, struct option_text *error);
/* Works out the rules, or returns false and says which flag is at fault. Whatever their order, a
 * setting's own flag wins over the preset, whose settings are added to `given`. */
bool rule_flags_settle(struct rule_flags *flags, struct rules *rules, struct option_text *error);
/* The target that these flags, which may have others among them, must be given for their board to
 * be able to make it; 0 if they need none, or are wrong in another way. `argv` ends with NULL. */
uint32_t rule_flags_missing_target(char **argv);

#endif
