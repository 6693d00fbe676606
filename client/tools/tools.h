/* What the tools offer main.c. Each is a folder, and none is needed to host, join, watch or race.
 */
#ifndef CLIENT_TOOLS_TOOLS_H
#define CLIENT_TOOLS_TOOLS_H

#include "client/commands/commands.h"

subcommand cmd_verify;          /* records/ */
subcommand cmd_bot, cmd_demo;   /* bot/ */
subcommand cmd_review;          /* review/ */
subcommand cmd_replay;          /* replay/ */
subcommand cmd_solo, cmd_ghost; /* solo/ */
subcommand cmd_results;         /* results/ */

/* See `review` in struct tools. */
const char *review_own_game(const struct view *view, const char *path);

#endif
