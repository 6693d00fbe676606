/* The subcommands. Each is in the file of its name, here or in alone/, and returns the exit status.
 */
#ifndef CLIENT_COMMANDS_COMMANDS_H
#define CLIENT_COMMANDS_COMMANDS_H

#include "client/system/options.h"

typedef int subcommand(struct options *options);

subcommand cmd_start; /* when no subcommand is given */
subcommand cmd_host;
subcommand cmd_join;
subcommand cmd_watch; /* in join.c */
subcommand cmd_solo;
subcommand cmd_ghost;
subcommand cmd_list;
subcommand cmd_bot;
subcommand cmd_demo;
subcommand cmd_replay;
subcommand cmd_review;
subcommand cmd_verify;
subcommand cmd_results;

#endif
