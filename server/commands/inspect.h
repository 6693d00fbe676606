/* Commands for finding out what is wrong: with the server, a link or somebody's program. */
#ifndef SERVER_COMMANDS_INSPECT_H
#define SERVER_COMMANDS_INSPECT_H

#include "server/commands/request.h"

handler command_stats, command_connections, command_monitor;

unsigned who_may_monitor(const struct request *request, unsigned usual);

#endif
