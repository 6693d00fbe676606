/* Where the server is, and whether it is the one that a client knew. */
#ifndef SERVER_COMMANDS_ADDRESS_H
#define SERVER_COMMANDS_ADDRESS_H

#include "server/commands/request.h"

handler command_address, command_prove;

#endif
