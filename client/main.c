/* race2048: the player's program. This is the one file outside tools/ that knows what is in it. */
#include "client/tools/tools.h"

#define SEAT_FLAGS "room", "password", "host_key"
/* Of the server's flags, those that whoever starts one must know of too. */
#define LAUNCH_FLAGS "password", "host_key", "records"

/* clang-format off */
static const struct command commands[] = {
    { "",       cmd_start,  NOTHING,      { "name", SEAT_FLAGS },
      "find races on the LAN; join one, host one or play alone" },
    { "host",   cmd_host,   SERVER_FLAGS, { "name", "bots", "watch", LAUNCH_FLAGS },
      "start a server and take the first seat" },
    { "join",   cmd_join,   ADDRESS,      { "name", SEAT_FLAGS },
      "join a race; with no address, look for it on the LAN" },
    { "watch",  cmd_watch,  ADDRESS,      { SEAT_FLAGS },
      "show every board, for a second screen" },
    { "solo",   cmd_solo,   SERVER_FLAGS, { "name", LAUNCH_FLAGS },
      "play alone against your bests, or go on with a game" },
    { "ghost",  cmd_ghost,  FILE_OR_SERVER_FLAGS, { "name", "records" },
      "race a record's players, or your own best game" },
    { "list",   cmd_list,   NOTHING,      { 0 },
      "print the servers on the LAN" },
    { "bot",    cmd_bot,    ADDRESS,      { "name", "room", "password", "count", "skill", "speed", "races", "follow" },
      "add computer players to a race" },
    { "demo",   cmd_demo,   SERVER_FLAGS, { LAUNCH_FLAGS },
      "watch four bots race to 2048" },
    { "replay", cmd_replay, A_FILE_OR_NONE, { "name" },
      "play a race's record back; --name follows a player" },
    { "review", cmd_review, A_FILE_OR_NONE, { "name" },
      "show the moves that cost you, or --name, most" },
    { "verify", cmd_verify, A_FILE,       { 0 },
      "check a race's record and print its result" },
    { "results", cmd_results, PATHS,      { "since", "room", "evening", "without", "no_bots", "each", "csv" },
      "print the table and champions of your races, or of these" },
    { 0 },
};
/* clang-format on */

int main(int argc, char **argv)
{
    static const struct tools tools = { cmd_solo, review_own_game };

    (void)argc;
    return command_line_run(commands, &tools, argv);
}
