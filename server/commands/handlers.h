/* The handlers that table.c lists, by the file that has them. */
#ifndef SERVER_COMMANDS_HANDLERS_H
#define SERVER_COMMANDS_HANDLERS_H

#include "server/commands/request.h"

/* join.c */
handler command_join, command_watch, command_resume, command_name, command_quit;

/* play.c */
handler command_ready, command_move, command_retry, command_resign, command_board, command_draws;

/* host.c */
handler command_start, command_stop, command_cancel, command_pause, command_set, command_clear;

unsigned who_may_set(const struct request *request, unsigned usual);

/* guests.c */
handler command_kick, command_host, command_give, command_deny, command_handicap;

unsigned who_may_decide(const struct request *request, unsigned usual);

/* ask.c */
handler command_scores, command_result, command_tally, command_csv, command_feed, command_room,
    command_rooms, command_invite, command_ping;

/* inspect.c */
handler command_stats, command_connections, command_monitor;

unsigned who_may_monitor(const struct request *request, unsigned usual);

/* address.c */
handler command_address, command_prove;

#endif
