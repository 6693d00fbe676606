/* Records of made-up races, in memory. */
#ifndef TESTS_TOOLS_RECORDS_H
#define TESTS_TOOLS_RECORDS_H

#include "client/tools/records/recording.h"
#include "tests/unit/support/check.h"
#include "tests/unit/support/scribe.h"

/* Players p1, p2… take turns at random moves, 10 ms apart, and retry when stuck. It stops,
 * unfinished, after `events` of those or when none is allowed. The caller frees the text. */
struct buffer record_of_random_race(const struct rules *rules, uint32_t players, uint32_t events);

#endif
