/* The one check of who may give a command and when, and the reason if not. */
#ifndef SERVER_COMMANDS_PERMIT_H
#define SERVER_COMMANDS_PERMIT_H

#include "server/commands/request.h"

/* Whether the sender is one of `who`, and this is a moment for `command`; if not, it has refused.
 */
bool permit(struct request *request, const struct command *command, unsigned who);

#endif
