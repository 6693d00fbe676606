/* Holds all that tells of an evening to the ledger: TALLY, RESULT, CHAMPION and `results`. */
#ifndef TESTS_SIM_AUDIT_H
#define TESTS_SIM_AUDIT_H

#include "tests/sim/ledger.h"

/* From this byte on, the observer has heard CHAMPION once for `crown`, or never if that is NULL. */
void audit_announcement(struct peer *observer, size_t from, const struct crown *crown);
/* Asks the server, in whatever phase, and counts the files. `best_of` is the room's setting. */
void audit_evening(struct peer *observer, const struct ledger *ledger, uint32_t best_of);

#endif
