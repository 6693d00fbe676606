/* What HELP says, as comments, all from the table of commands. */
#ifndef SERVER_COMMANDS_HELP_H
#define SERVER_COMMANDS_HELP_H

#include "proto/option.h"
#include "server/commands/request.h"

void help_list(struct session *session, const struct command *commands);
/* `settings` is NULL, unless the command takes them as its keys. */
void help_explain(struct session *session, const struct command *command,
                  const struct option *settings);

#endif
