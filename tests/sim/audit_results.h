/* Counts the simulated records and amendments as `results --evening` does, and holds its table and
 * its champions to the ledger. */
#ifndef TESTS_SIM_AUDIT_RESULTS_H
#define TESTS_SIM_AUDIT_RESULTS_H

#include "tests/sim/ledger.h"

void audit_results(const char *evening, const struct ledger *ledger);

#endif
