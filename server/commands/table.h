/* The commands. One table drives dispatch, the checks before it, and HELP. A new command is a row
 * in table.c and a handler in one of the files beside it. */
#ifndef SERVER_COMMANDS_TABLE_H
#define SERVER_COMMANDS_TABLE_H

#include "server/commands/request.h"

/* NULL if there is no such command. */
const struct command *table_find_command(const char *verb);
/* The command that a mistyped verb is likely to mean, or NULL. */
const struct command *table_nearest_command(const char *verb);
bool table_command_takes(const struct command *command, const char *key);

#endif
