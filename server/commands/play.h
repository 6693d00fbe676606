/* A player's part in a race. */
#ifndef SERVER_COMMANDS_PLAY_H
#define SERVER_COMMANDS_PLAY_H

#include "server/commands/request.h"

handler command_ready, command_move, command_retry, command_resign, command_board, command_draws;

#endif
