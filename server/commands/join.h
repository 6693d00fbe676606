/* Taking a seat, taking it again, and giving it up. */
#ifndef SERVER_COMMANDS_JOIN_H
#define SERVER_COMMANDS_JOIN_H

#include "server/commands/request.h"

handler command_join, command_watch, command_resume, command_name, command_quit;

#endif
