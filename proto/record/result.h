/* The lines that end a record: the winner, a row for each racer, and DONE. They look like the
 * wire's messages but are written apart from them, so that the wire can gain keys while every
 * record that people have kept still verifies. */
#ifndef PROTO_RECORD_RESULT_H
#define PROTO_RECORD_RESULT_H

#include "core/race.h"
#include "proto/payload.h"

/* Line `index` of the result of race `number`, counted from 0, without its sum; false past the
 * last. `ms` is when the race ended. It has only the keys that a record of this `version` must
 * have. */
bool record_result_line(struct race *race, uint32_t version, uint32_t number, uint64_t ms,
                        size_t index, struct payload *out);

#endif
