/* The commands that change nothing in a room. */
#ifndef SERVER_COMMANDS_ASK_H
#define SERVER_COMMANDS_ASK_H

#include "server/commands/request.h"

handler command_scores, command_result, command_tally, command_csv, command_feed, command_room,
    command_rooms, command_invite, command_ping;

#endif
