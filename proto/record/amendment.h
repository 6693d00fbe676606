/* A change to an evening's scorebook that is no race: as a message, and as a file beside the
 * records. docs/records.md specifies it. */
#ifndef PROTO_RECORD_AMENDMENT_H
#define PROTO_RECORD_AMENDMENT_H

#include "core/scorebook.h"
#include "proto/record/writer.h"

#define AMENDMENT_SUFFIX ".amend"

struct filed_amendment {
    struct record_header header; /* its `race` is the one that was on or next */
    uint32_t number;             /* in its room, from 1 */
    struct amendment amendment;
};

/* With record_put, the line is the whole file. */
void amendment_describe(struct payload *out, const struct filed_amendment *filed);
/* Each returns false if that is no sound amendment of a version that this program knows. */
bool amendment_read(const struct message *line, struct filed_amendment *filed);
bool amendment_from_file(struct span file, struct filed_amendment *filed);
/* Less than 0 if `a` came first, as for qsort. */
int amendment_compare(const struct filed_amendment *a, const struct filed_amendment *b);

#endif
