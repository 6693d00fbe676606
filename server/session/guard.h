/* The limits on how often and how many: commands, wrong passwords and connections. Each closes the
 * session that passes it, with its own BYE code. */
#ifndef SERVER_SESSION_GUARD_H
#define SERVER_SESSION_GUARD_H

#include "proto/discovery.h"

struct hub;
struct session;

struct guesser {
    char address[IP_TEXT_SIZE];
    uint32_t guesses;
    uint64_t until_ms; /* the end of the minute that they were made in */
};

struct guard {
    struct guesser guessers[128];
};

enum secret { SECRET_RIGHT, SECRET_WRONG, SECRET_DENIED };

/* Counts `commands` against --max-rate; false if that closed the session. */
bool guard_charge(struct session *session, uint32_t commands);
/* Compares in constant time. SECRET_DENIED has closed the session. */
enum secret guard_secret(struct session *session, const char *given, const char *secret);
/* After a connection has come: if there are too many, closes the one that matters least. */
void guard_files(struct hub *hub);

#endif
