/* Reads what MONITOR shows a host, and objects to anything that the room hides from them. */
#ifndef TESTS_SIM_CENSOR_H
#define TESTS_SIM_CENSOR_H

#include "tests/sim/sim.h"

/* What the reader has been told of its own seat and room. */
struct clearance {
    bool player, paused, racing;
    uint32_t boards; /* the enum boards of the race that is on, or was last */
};

/* Takes any line that `peer` is sent. Returns whether it was one of MONITOR's. */
bool censor_check(const struct peer *peer, struct clearance clearance, const char *line);

#endif
