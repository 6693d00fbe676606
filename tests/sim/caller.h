/* A connection that says one thing at a time, waits until the server has done all that follows
 * from it, and reads the answer. */
#ifndef TESTS_SIM_CALLER_H
#define TESTS_SIM_CALLER_H

#include "tests/sim/sim.h"

/* Whether each command is printed. */
extern bool callers_are_talkative;

bool caller_is_connected(const struct peer *peer);
/* The answer, or a message with an empty verb if none came. What these two return lasts until
 * either is next called. */
PRINTF_LIKE(2) const struct message *caller_ask(struct peer *peer, const char *format, ...);
/* The next message that it has not read, such as one of the rows that follow an answer. */
const struct message *caller_read(struct peer *peer);

#endif
