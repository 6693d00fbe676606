/* Holds MAY to the table of rights in docs/protocol.md, "The host", and the server to its MAY. It
 * is for a room without a host key. */
#ifndef TESTS_SIM_WARRANT_H
#define TESTS_SIM_WARRANT_H

#include "tests/sim/sim.h"

/* Who gives a command, and when. */
struct occasion {
    bool host, stand_in, player;
    bool lobby, racing, paused;
};

/* Asks MAY, gives the command, and returns its answer as caller_ask does. `offered` is what MAY
 * said of it. */
const struct message *warrant_ask(struct peer *peer, struct occasion occasion, const char *command,
                                  bool *offered);
/* Once nothing has changed for a second: if it has ever asked MAY, it has been told the latest. */
void warrant_check_told(struct peer *peer);

#endif
