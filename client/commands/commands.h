/* What subcommands are made from, and those that host, join, watch and race. main.c lists them. */
#ifndef CLIENT_COMMANDS_COMMANDS_H
#define CLIENT_COMMANDS_COMMANDS_H

#include "client/system/link.h"
#include "client/system/options.h"

/* Returns the exit status. */
typedef int subcommand(struct options *options);

subcommand cmd_start; /* when no subcommand is given; in menu.c */
subcommand cmd_host;
subcommand cmd_join, cmd_watch, cmd_list; /* in join.c */

enum operand {
    NOTHING,
    ADDRESS,
    A_FILE,
    A_FILE_OR_NONE,
    PATHS,
    SERVER_FLAGS,
    FILE_OR_SERVER_FLAGS
};

struct command {
    const char *word;
    subcommand *run;
    enum operand operand;
    const char *flags[10]; /* besides --help and --version */
    const char *help;
};

/* All of a main function. The first of `commands` has the empty word, and a zeroed one ends them.
 */
int command_line_run(const struct command *commands, const struct tools *tools, char **argv);

enum pick { PICK_SERVER, PICK_HOST, PICK_SOLO, PICK_NOTHING };

/* Offers the servers on the LAN; and hosting and playing alone, unless `servers_only`. A server's
 * address, and the name if the user changes it, are put in `options`. */
enum pick menu_run(struct options *options, bool servers_only);

struct live_setup {
    struct address address;
    uint32_t bots; /* to add once seated */
    bool private;  /* the server ends with this program, so there is no coming back to it */
    /* Called after any news, if it is not NULL. Returns when to be called again, or NEVER. */
    uint64_t (*on_news)(struct client *client, uint64_t now_ms);
};

/* Takes a seat as `options` say, and shows it until the user leaves. Returns the exit status. */
int live_run(const struct live_setup *setup, const struct options *options);

#endif
