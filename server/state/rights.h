/* The terms in which the table of commands says who may give each, and when. A seat's rights are
 * the words that are true of it now. */
#ifndef SERVER_STATE_RIGHTS_H
#define SERVER_STATE_RIGHTS_H

#include "server/state/seat.h"

/* A command needs any one of its bits. */
enum who {
    ANYONE = 1 << 0,
    TRUSTED = 1 << 1, /* anyone, but a seat if there is a password */
    SEATED = 1 << 2,
    PLAYER = 1 << 3,
    HOST = 1 << 4,
    STAND_IN = 1 << 5,
    LOBBY_STAND_IN = 1 << 6, /* one who could empty a race could also end it */
    KEY_HOLDER = 1 << 7,
    SURE_HOST = 1 << 8, /* the host, and if there is a key one who has given it */
    /* Without a host key, the players can do without a host who has wandered off. */
    READY_PLAYER = 1 << 9, /* when over half are */
    IDLE_PLAYER = 1 << 10, /* when nobody has moved for the grace time */
};

/* A room is at exactly one of these moments. */
enum when {
    EMPTY_LOBBY = 1 << 0, /* no player is there */
    FULL_LOBBY = 1 << 1,
    COUNTDOWN = 1 << 2,
    RUNNING = 1 << 3,
    PAUSED = 1 << 4,
    WON_RUNNING = 1 << 5, /* the others are finishing */
    WON_PAUSED = 1 << 6,

    LOBBY = EMPTY_LOBBY | FULL_LOBBY,
    PLAY = RUNNING | WON_RUNNING,
    RACE = PLAY | PAUSED | WON_PAUSED,
    ALWAYS = LOBBY | COUNTDOWN | RACE,
};

struct rights {
    uint16_t who;
    uint8_t when;
};

struct rights rights_of(const struct session *session);

static inline bool rights_suffice(struct rights has, struct rights needs)
{
    return (has.who & needs.who) && (has.when & needs.when);
}

struct request;

struct command_key {
    const char *name, *meaning;
};

/* A row of the table in commands/table.c, which ends with one without a verb. */
struct command {
    const char *verb;
    struct rights needs;
    bool (*run)(struct request *request);
    const char *usage, *deed;    /* its line in HELP; a refusal says who can do the deed */
    const char *about, *example; /* for HELP with its verb */
    struct command_key keys[8];  /* the first is the one that bare words stand for */
    /* May be NULL. Where it depends on the arguments, returns who may give this very request. */
    unsigned (*who_for)(const struct request *request, unsigned usual);
};

#endif
