/* The limits on how often and how many: commands, wrong passwords and connections. A guard only
 * gives its verdict, and the caller sends the session away. */
#ifndef SERVER_SESSION_GUARD_H
#define SERVER_SESSION_GUARD_H

#include "server/session/session.h"

/* An address that has given wrong passwords. */
struct guesser {
    char address[IP_TEXT_SIZE];
    uint32_t guesses;
    uint64_t until_ms; /* the end of the minute that they were made in */
};

/* Starts zeroed. */
struct guard {
    struct guesser guessers[128];
};

enum secret_verdict {
    SECRET_RIGHT,
    SECRET_WRONG,
    SECRET_DENIED, /* there have been too many guesses */
};

/* Counts `commands` against --max-rate; false if that is too many. */
bool guard_charge(struct session *session, uint32_t commands);
/* Compares in constant time. */
enum secret_verdict guard_secret(struct guard *guard, struct session *session, const char *given,
                                 const char *secret);
/* If the open sessions and `records` open records are too many files, the session that matters
 * least; else NULL. */
struct session *guard_surplus_caller(const struct sessions *all, uint32_t records);
/* The same for the sessions that are being told goodbye, which have a few more files to spare. */
struct session *guard_surplus_goodbye(const struct sessions *all, uint32_t records);

#endif
