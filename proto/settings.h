/* The one table of a race's settings. It drives the server's flags, SET, ROOM and records. */
#ifndef PROTO_SETTINGS_H
#define PROTO_SETTINGS_H

#include "core/rules.h"
#include "proto/message.h"
#include "proto/option.h"

/* Its values are a struct rules. */
extern const struct option settings[];

/* Adds every setting, and `start` if there is one. */
void settings_describe(const struct rules *rules, struct payload *out);
/* Changes the settings that `message` names. If the result is unsound, returns the key at fault
 * with the remedy, and leaves `rules` as they were. */
const char *settings_apply(struct rules *rules, const struct message *message,
                           struct option_text *remedy);
/* Reads what settings_describe wrote; false if that is unsound. */
bool settings_read(struct rules *rules, const struct message *message);

#endif
