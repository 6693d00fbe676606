/* Running a room's races. */
#ifndef SERVER_COMMANDS_HOST_H
#define SERVER_COMMANDS_HOST_H

#include "server/commands/request.h"

handler command_start, command_stop, command_cancel, command_pause, command_set, command_clear;

unsigned who_may_set(const struct request *request, unsigned usual);

#endif
