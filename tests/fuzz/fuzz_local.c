/* What the client reads from its own machine: keys, a date, and the files of one line in which it
 * keeps solo rules and servers' keys. */
#include <stdlib.h>
#include <unistd.h>

#include "client/keys/decoder.h"
#include "client/tools/results/dates.h"
#include "client/tools/solo/solo_rules.h"
#include "tests/fuzz/fuzz.h"

/* A NUL stands for a pause between two reads. */
static void try_keys(const uint8_t *data, size_t size)
{
    struct decoder decoder = { 0 };
    uint64_t now_ms = 1;

    for (size_t at = 0; at < size; at++, now_ms += DECODER_ESCAPE_MS * (1 + size % 100)) {
        int characters[64];
        size_t count = 0;

        while (at < size && data[at] && count < COUNT_OF(characters))
            characters[count++] = data[at++];
        assert(decoder_read(&decoder, characters, count, now_ms) <= count);
        decoder_take_escape(&decoder);
    }
}

static void try_date(const char *text)
{
    time_t when, again;

    date_of_record(text);
    if (!date_parse(text, 1800000000, &when))
        assert(!date_parse(date_format(when).text, 0, &again) && labs(when - again) < 3660);
}

static void try_file(const uint8_t *data, size_t size)
{
    char path[] = "/tmp/race2048-fuzz-XXXXXX";
    int fd = mkstemp(path);
    struct rules rules;

    assert(fd >= 0 && write(fd, data, size) == (ssize_t)size && close(fd) == 0);
    if (solo_rules_load(path, &rules))
        assert(!rules_check(&rules).key);
    unlink(path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer text = { 0 };

    append(&text, (struct span){ (const char *)data, size });
    try_keys(data, size);
    try_date(text.bytes);
    if (size && *data == 'R')
        try_file(data, size);
    buffer_fini(&text);
    return 0;
}
