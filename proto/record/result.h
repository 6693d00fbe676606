/* The lines that end a record: the winner, a row for each racer, and DONE. They look like the
 * wire's messages but are written apart from them, so that the wire can gain keys while every
 * record that people have kept still verifies. */
#ifndef PROTO_RECORD_RESULT_H
#define PROTO_RECORD_RESULT_H

#include "core/race.h"
#include "proto/payload.h"

struct result_lines {
    uint32_t race_number;
    uint64_t ms;     /* when the race ended */
    bool has_points; /* it was not cancelled, and had a move */
    size_t given;
};

/* After race_end, or in place of it. */
struct result_lines result_lines_of(struct race *race, uint32_t race_number, enum end_reason reason,
                                    uint64_t ms);
/* The next line, without its sum; false past the last. It has only the keys that a record of this
 * `version` must have. */
bool result_lines_next(struct result_lines *lines, struct race *race, uint32_t version,
                       struct payload *out);

#endif
