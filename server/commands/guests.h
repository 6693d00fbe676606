/* What a host can do about one seat. */
#ifndef SERVER_COMMANDS_GUESTS_H
#define SERVER_COMMANDS_GUESTS_H

#include "server/commands/request.h"

handler command_kick, command_host, command_give, command_handicap;

#endif
