/* What the fuzz targets share. Each checks properties with assert, beyond not crashing. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <assert.h>

#include "core/util/text.h"
#include "tests/unit/support/check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whether `text` is fit for a terminal as it is. */
static inline bool is_harmless(const char *text)
{
    char copy[PAYLOAD_MAX + 1];
    return strcmp(text_copy(copy, sizeof copy, text), text) == 0;
}

struct peer;

/* For the simulator's `on_write`: the server sends no escape and no NUL. */
static inline void check_output(struct peer *peer, struct span bytes)
{
    (void)peer;
    assert(!memchr(bytes.bytes, '\033', bytes.len) && !memchr(bytes.bytes, '\0', bytes.len));
}

#endif
