/* Keeping a record that came from a server in this user's own records folder. */
#ifndef CLIENT_SYSTEM_RECORD_COPY_H
#define CLIENT_SYSTEM_RECORD_COPY_H

#include "core/util/buffer.h"
#include "proto/files/file.h"

/* Checks the name and the record, as both are another machine's word, and never replaces a file.
 * Returns NULL, with the file in `path`; or why it was not kept. */
const char *record_copy_keep(const char *name, struct span record, struct path *path);
/* Takes all of a buffer of struct filed_amendment. One that cannot be kept is passed over. */
void record_copy_keep_amendments(struct buffer *amendments);

#endif
