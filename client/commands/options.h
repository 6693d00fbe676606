/* The client's command line, and its subcommands. */
#ifndef CLIENT_COMMANDS_OPTIONS_H
#define CLIENT_COMMANDS_OPTIONS_H

#include "client/model/address.h"
#include "proto/name.h"

enum { BOTS_MAX = 100 }; /* that a host adds */

struct options {
    char name[NAME_BYTES_MAX + 1];
    bool named; /* by --name, not after the user */
    char room[ROOM_NAME_MAX + 1];
    const char *password, *host_key, *records; /* NULL if not given */
    uint32_t bots, count, skill, moves_per_1000_s, races;
    bool watch, follow;

    struct address address; /* its port is 0 if none was given */
    const char *file;
    char **server_flags; /* ends with NULL */
};

/* Each returns the exit status. */
typedef int subcommand(struct options *options);
subcommand cmd_menu, cmd_host, cmd_join, cmd_watch, cmd_solo, cmd_list, cmd_bot, cmd_demo,
    cmd_replay, cmd_verify;

/* Returns the subcommand to run. Exits after --help, --version or a usage error. */
subcommand *options_parse(struct options *options, char **argv);

#endif
