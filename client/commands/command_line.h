/* Reading the command line: the table of subcommands, their flags, and --help. */
#ifndef CLIENT_COMMANDS_COMMAND_LINE_H
#define CLIENT_COMMANDS_COMMAND_LINE_H

#include "client/commands/commands.h"

/* Returns the subcommand to run. Exits after --help, --version or a usage error. */
subcommand *command_line_parse(struct options *options, char **argv);

#endif
