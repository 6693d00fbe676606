/* Bytes to payloads to messages. The split of the bytes must not matter, and a message that is
 * written out again must read the same. */
#include "proto/frame.h"
#include "tests/fuzz/fuzz.h"

static void check_message(const struct payload *payload)
{
    struct message message;

    message_parse(&message, payload);
    for (size_t i = 0; i < message.count; i++) {
        const struct field *field = &message.fields[i];
        struct payload written;

        if (strlen(field->key) + 2 * strlen(field->value) + sizeof "X =\"\"" > PAYLOAD_MAX)
            continue;
        payload_start(&written, "X");
        payload_text(&written, field->key, field->value);

        const struct message *again = message_of(written.text);
        assert(!again->fault && strcmp(message_text(again, field->key), field->value) == 0);
    }
}

/* Returns every status and payload, one after the other. */
static struct buffer read_stream(struct span stream, size_t piece_len)
{
    struct frame_reader reader = { 0 };
    struct buffer log = { 0 };
    struct payload payload;
    char text[100];

    for (bool last = false; !last;) {
        struct span piece = { stream.bytes, MIN(piece_len, stream.len) };
        enum frame_status status =
            stream.len ? frame_read(&reader, &piece, &payload) : frame_read_last(&reader, &payload);

        last = !stream.len || status >= FRAME_TOO_LONG;
        span_skip(&stream, piece.bytes - stream.bytes);
        if (status == FRAME_MORE)
            continue;
        append(&log, span_of(text_format(text, sizeof text, "%d", status)));
        append(&log, (struct span){ payload.text, payload.len });
        if (status == FRAME_BAD)
            frame_explain(&reader, &payload, text, sizeof text);
        if (status == FRAME_PAYLOAD && piece_len == SIZE_MAX)
            check_message(&payload);
    }
    frame_reader_fini(&reader);
    return log;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span stream = { (const char *)data, size };
    struct buffer whole = read_stream(stream, SIZE_MAX), split = read_stream(stream, 1 + size % 23);

    assert(whole.len == split.len);
    assert(!whole.len || memcmp(whole.bytes, split.bytes, whole.len) == 0);
    buffer_fini(&whole);
    buffer_fini(&split);
    return 0;
}
