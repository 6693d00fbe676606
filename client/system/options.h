/* What the command line asked for. */
#ifndef CLIENT_SYSTEM_OPTIONS_H
#define CLIENT_SYSTEM_OPTIONS_H

#include "client/model/address.h"
#include "proto/name.h"

enum { BOTS_MAX = 100 }; /* that a host adds */
enum { WITHOUT_MAX = 100 };

struct options;
struct view;

/* The two ways into client/tools/ from the rest of the client. */
struct tools {
    int (*play_alone)(struct options *options);
    /* Covers the screen with a review of this seat's game in the last race, whose record may be at
     * `path`. Returns NULL, or a sentence on why there can be none. */
    const char *(*review)(const struct view *view, const char *path);
};

struct options {
    const struct tools *tools;
    char name[NAME_BYTES_MAX + 1];
    bool named; /* by --name, not after the user */
    char room[ROOM_NAME_MAX + 1];
    bool room_given;
    const char *password, *host_key, *records; /* NULL if not given */
    uint32_t bots, count, moves_per_1000_s, races;
    bool watch, follow;
    const char *skill;
    const char *since, *evening;          /* NULL if not given */
    const char *without[WITHOUT_MAX + 1]; /* proper names, and then NULL */
    bool each, csv, no_bots;

    struct address address; /* its port is 0 if none was given */
    const char *file;
    char **paths, **server_flags; /* each ends with NULL */
};

#endif
