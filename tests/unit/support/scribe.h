/* Records in memory: writing them, forging them, and judging them as `verify` does. */
#ifndef TESTS_SCRIBE_H
#define TESTS_SCRIBE_H

#include "proto/record/reader.h"

struct scribe {
    struct record_writer record;
    struct buffer text; /* NUL-terminated; the owner frees it */
};

struct scribe scribe_new(void);
/* Writes each of these lines with the sum that is right for it, in place of any that it has. */
void scribe_forge(struct scribe *scribe, struct span lines);

/* Reads a whole file into `reader`, which it starts afresh and the caller finishes. */
enum record_status read_record_text(struct record_reader *reader, struct span file);

#endif
