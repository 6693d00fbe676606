/* A WebSocket's frames. Browsers share wslay's contexts, so one whose bytes come in pieces, between
 * another's messages, must hear just what it would have heard alone. */
#include "server/web/codec.h"
#include "tests/fuzz/fuzz.h"

struct end {
    struct codec codec; /* first, so that a codec is its end */
    struct buffer heard;
};

static void hear(struct codec *codec, enum codec_event event, struct span message)
{
    struct buffer *heard = &((struct end *)codec)->heard;

    if (event != CODEC_TEXT)
        return;
    append(heard, message);
    append(heard, BYTES("\n"));
    assert(codec_send(codec, message));
}

static void write_nowhere(struct codec *codec, const char *bytes, size_t len)
{
    (void)codec, (void)bytes;
    assert(len > 0);
}

static void end_fini(struct end *end)
{
    codec_fini(&end->codec);
    buffer_fini(&end->heard);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct end whole = { { hear, write_nowhere } }, pieces = whole, other = whole;
    struct span input = { (const char *)data, size };
    size_t turns = 0;

    codec_receive(&whole.codec, input);
    for (; input.len; turns++) {
        size_t len = MIN(input.len, 1 + size % 23);

        codec_receive(&pieces.codec, (struct span){ input.bytes, len });
        span_skip(&input, len);
        assert(codec_receive(&other.codec, BYTES("\x81\x81\0\0\0\0x")) && !other.codec.context);
    }
    assert(other.heard.len == turns * strlen("x\n"));
    assert(whole.heard.len == pieces.heard.len);
    assert(!whole.heard.len || memcmp(whole.heard.bytes, pieces.heard.bytes, whole.heard.len) == 0);
    end_fini(&whole);
    end_fini(&pieces);
    end_fini(&other);
    return 0;
}
