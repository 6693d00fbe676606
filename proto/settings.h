/* The one table of a race's settings. It drives the server's flags, SET, ROOM and records. */
#ifndef PROTO_SETTINGS_H
#define PROTO_SETTINGS_H

#include "core/rules.h"
#include "proto/message.h"
#include "proto/option.h"

/* Its values are a struct rules. */
extern const struct option settings[];

/* Ready-made choices of size, target, lives and time limit. The words end with NULL. */
extern const char *const preset_words[];
extern const struct rules presets[];
#define PRESET_REMEDY "give one of classic, sprint and survival"
/* False if no preset has that name. */
bool settings_use_preset(struct rules *rules, const char *name);
/* The preset that these rules are, or -1. */
int settings_preset(const struct rules *rules);

/* A set of settings is a bit for each row of the table. This is the set that `key` changes: one
 * setting, those of a `preset`, or none. */
uint32_t settings_bit(const char *key);
uint32_t settings_named(const struct message *message);
uint32_t settings_differing(const struct rules *a, const struct rules *b);
void settings_copy(struct rules *to, const struct rules *from, uint32_t which);

/* Adds every setting, and `start` if there is one. */
void settings_describe(const struct rules *rules, struct payload *out);
/* Changes the settings that `message` names, beginning with its preset. If the result is unsound,
 * returns the key at fault with the remedy, and leaves `rules` as they were. */
const char *settings_apply(struct rules *rules, const struct message *message,
                           struct option_text *remedy);
/* Reads what settings_describe wrote; false if that is unsound. */
bool settings_read(struct rules *rules, const struct message *message);

#endif
