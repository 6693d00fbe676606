/* Seeded runs in which nothing happens would pass every check, so each kind counts what it has come
 * across, and needs enough of everything. */
#ifndef TESTS_SIM_QUOTA_H
#define TESTS_SIM_QUOTA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct quota {
    const char *what;
    uint64_t count;
    uint64_t least_in_100_runs;
};

/* Prints the counts in one line, as in "60 storms: 412 races, ...". Returns whether each is enough
 * for so many runs. */
bool quota_report(uint64_t runs, const char *kind, const struct quota *quotas, size_t count);

#endif
