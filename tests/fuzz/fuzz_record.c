/* Records. A fuzzer cannot guess sums, so the input is read once as it is and once with its sums
 * put right. Whatever counts as unfinished must verify once it has been completed. */
#include "client/tools/replay/replay.h"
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

static void try_replay(struct span file)
{
    static struct replay replay;

    memset(&replay, 0, sizeof replay);
    recording_init(&replay.recording);
    if (record_read_all(&replay.recording.reader, file) == RECORD_MORE &&
        replay.recording.reader.stage != RECORD_AT_HEADER) {
        replay_open(&replay, file);
        replay_seek(&replay, NEVER);
        assert(replay_is_at_end(&replay));
        replay_step(&replay, false);
        replay_seek(&replay, replay.ms / 2);
        replay_follow(&replay, 1);
        replay_step(&replay, true);
    }
    replay_fini(&replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span input = { (const char *)data, size };
    struct scribe forger = scribe_new();

    try_record(input);
    scribe_forge(&forger, input);
    try_record(contents(&forger.text));
    try_replay(contents(&forger.text));
    buffer_fini(&forger.text);
    return 0;
}
