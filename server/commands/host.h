/* Running a room's races. Unless the server has a host key, the players can start and stop without
 * a host who has wandered off. */
#ifndef SERVER_COMMANDS_HOST_H
#define SERVER_COMMANDS_HOST_H

#include "server/commands/request.h"

handler command_start, command_stop, command_cancel, command_pause, command_set, command_clear;

#endif
