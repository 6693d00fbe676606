/* A record's players, racing again. Each takes a seat as a bot would, and sends the moves that it
 * made then, at the times that it made them. */
#ifndef CLIENT_PRACTICE_GHOSTS_H
#define CLIENT_PRACTICE_GHOSTS_H

#include "client/study/recording.h"
#include "client/system/link.h"

enum { GHOSTS_MAX = 100 };

struct ghost {
    struct link link;
    const struct recording *recording;
    uint32_t id; /* in the record */
    char name[NAME_BYTES_MAX + 1];
    uint32_t race; /* on today's server */
    size_t next;   /* line of the record to look at */
};

/* Starts zeroed. */
struct ghosts {
    struct ghost each[GHOSTS_MAX];
    size_t count;
    size_t left_out; /* players who moved, but were placed too low */
};

/* The best placed of those who made a move. Borrows `recording`. */
void ghosts_choose(struct ghosts *ghosts, struct recording *recording);
/* `config` has the room and the password. */
void ghosts_join(struct ghosts *ghosts, const struct addrinfo *server,
                 const struct client_config *config);
/* Why one of them has no seat any more; NULL if none has such trouble. */
const char *ghosts_trouble(const struct ghosts *ghosts);
/* Whether all have made their last move in this race. */
bool ghosts_are_done(const struct ghosts *ghosts, uint32_t race);
void ghosts_fini(struct ghosts *ghosts);

#endif
