/* What the text of a finished record says of its race, read as docs/records.md describes it and
 * without the product's reader. Names and moves are taken from the lines that brought them about.
 */
#ifndef TESTS_SIM_MINUTES_H
#define TESTS_SIM_MINUTES_H

#include "tests/sim/sim.h"

enum { MINUTES_ROWS_MAX = 128, MINUTES_NAME_SIZE = 80, MINUTES_ID_SIZE = 40 };

struct minutes_row {
    char name[MINUTES_NAME_SIZE];
    bool made_target, gave_up, removed;
    uint32_t best_score;
    uint64_t time_ms; /* from its own start to the target; at least 1, since 0 is none */
};

struct minutes {
    char room[MINUTES_ID_SIZE];
    uint32_t race, best_of;
    bool cancelled, moved;
    char renamed[MINUTES_NAME_SIZE], to[MINUTES_NAME_SIZE]; /* by an amendment, or else empty */
    size_t row_count;
    struct minutes_row rows[MINUTES_ROWS_MAX]; /* those that had a board, from the top */
};

void minutes_read(struct minutes *minutes, const struct sim_record *record);

/* `sim.records` also holds the amendments. */
bool minutes_is_amendment(const struct sim_record *record);
/* The next finished record or amendment that this has not yet returned in this run, or NULL. A
 * race's amendments come before it. `seen` is where it remembers them: a buffer that starts empty
 * and that the caller frees. */
const struct sim_record *minutes_next_file(struct buffer *seen);

#endif
