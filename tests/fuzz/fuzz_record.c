/* Records. A fuzzer cannot guess sums, so the input is read once as it is and once with its sums
 * put right. Whatever counts as unfinished must verify once it has been completed. */
#include "client/model/playback.h"
#include "tests/fuzz/fuzz.h"
#include "tests/unit/support/scribe.h"

static void try_record(struct span file)
{
    struct scribe scribe = scribe_new();
    struct record_reader reader;
    enum record_status status = read_record_text(&reader, file);

    assert(reader.good_bytes <= file.len && is_harmless(reader.fault));
    if (status == RECORD_UNFINISHED && reader.stage != RECORD_AT_HEADER) {
        append(&scribe.text, (struct span){ file.bytes, reader.good_bytes });
        append(&scribe.text, BYTES("\n"));
        record_complete(&reader, &scribe.record);
        record_reader_fini(&reader);
        assert(read_record_text(&reader, contents(&scribe.text)) == RECORD_WHOLE);
    }
    record_reader_fini(&reader);
    buffer_fini(&scribe.text);
}

static void try_playback(struct span file)
{
    static struct playback playback;

    memset(&playback, 0, sizeof playback);
    if (playback_open(&playback, file)) {
        playback_seek(&playback, NEVER);
        assert(playback.position == playback.lines);
        playback_step(&playback, false);
        playback_seek(&playback, playback.ms / 2);
        playback_step(&playback, true);
    }
    playback_fini(&playback);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span input = { (const char *)data, size };
    struct scribe forger = scribe_new();

    try_record(input);
    scribe_forge(&forger, input);
    try_record(contents(&forger.text));
    try_playback(contents(&forger.text));
    buffer_fini(&forger.text);
    return 0;
}
