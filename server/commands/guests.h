/* What a host can do about one guest. */
#ifndef SERVER_COMMANDS_GUESTS_H
#define SERVER_COMMANDS_GUESTS_H

#include "server/commands/request.h"

handler command_kick, command_host, command_give, command_deny, command_handicap;

unsigned who_may_decide(const struct request *request, unsigned usual);

#endif
