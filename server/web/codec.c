#include "server/web/codec.h"

#include <stdlib.h>
#include <string.h>
#include <wslay/wslay.h>

#include "server/session/session.h"

/* More than a payload, so that a message that is a little too long gets the usual BYE. */
enum { MESSAGE_MAX = 4 * PAYLOAD_MAX };

struct context {
    wslay_event_context_ptr wslay;
    struct codec *codec;
    unsigned calls;    /* under way: an answer is sent while its command is being received */
    struct span input; /* what wslay has still to read */
    /* What it has read, less the whole size of each frame that it has begun. So 0 between frames.
     */
    int64_t surplus;
    bool fragmented; /* a message is waiting for its next frame */
};

/* One for the sender of a command, and one for whoever is told of it. */
enum { SPARES_MAX = 2 };
static struct context *spares[SPARES_MAX];
static size_t spare_count;

/* wslay hands over a frame's head and body apart; they are gathered here to go in one write. */
static char outgoing[sizeof(struct output) + 256];
static size_t outgoing_len;

static void write_outgoing(struct codec *codec)
{
    size_t len = outgoing_len;

    outgoing_len = 0;
    if (len)
        codec->write(codec, outgoing, len);
}

static ssize_t on_send(wslay_event_context_ptr wslay, const uint8_t *bytes, size_t len, int flags,
                       void *data)
{
    struct context *context = data;

    (void)wslay, (void)flags;
    if (outgoing_len == sizeof outgoing)
        write_outgoing(context->codec);
    len = MIN(len, sizeof outgoing - outgoing_len);
    memcpy(outgoing + outgoing_len, bytes, len);
    outgoing_len += len;
    return (ssize_t)len;
}

static ssize_t on_receive(wslay_event_context_ptr wslay, uint8_t *bytes, size_t len, int flags,
                          void *data)
{
    struct context *context = data;

    (void)flags;
    if (!context->input.len) {
        wslay_event_set_error(wslay, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    len = MIN(len, context->input.len);
    memcpy(bytes, context->input.bytes, len);
    span_skip(&context->input, len);
    context->surplus += (int64_t)len;
    return (ssize_t)len;
}

/* A browser's frames are masked, and wslay refuses a length that is not in its shortest form. */
static uint64_t head_size(uint64_t len)
{
    return 2 + (len > UINT16_MAX ? 8U : len > 125 ? 2U : 0U) + 4;
}

static void on_frame(wslay_event_context_ptr wslay,
                     const struct wslay_event_on_frame_recv_start_arg *frame, void *data)
{
    struct context *context = data;

    (void)wslay;
    context->surplus -=
        (int64_t)(head_size(frame->payload_length) + MIN(frame->payload_length, MESSAGE_MAX));
    if (!wslay_is_ctrl_frame(frame->opcode))
        context->fragmented = !frame->fin;
    if (frame->opcode == WSLAY_CONNECTION_CLOSE)
        context->codec->hear(context->codec, CODEC_CLOSING, (struct span){ 0 });
}

static void on_message(wslay_event_context_ptr wslay,
                       const struct wslay_event_on_msg_recv_arg *message, void *data)
{
    struct codec *codec = ((struct context *)data)->codec;
    enum codec_event event = CODEC_NOTHING;

    (void)wslay;
    if (message->opcode == WSLAY_TEXT_FRAME && message->msg_length)
        event = CODEC_TEXT;
    else if (message->opcode == WSLAY_BINARY_FRAME)
        event = CODEC_BINARY;
    codec->hear(codec, event, (struct span){ (const char *)message->msg, message->msg_length });
}

static struct context *new_context(void)
{
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = on_receive,
        .send_callback = on_send,
        .on_frame_recv_start_callback = on_frame,
        .on_msg_recv_callback = on_message,
    };
    struct context *context = calloc(1, sizeof *context);

    if (!context || wslay_event_context_server_init(&context->wslay, &callbacks, context) != 0) {
        free(context);
        return NULL;
    }
    wslay_event_config_set_max_recv_msg_length(context->wslay, MESSAGE_MAX);
    return context;
}

void codec_fini(struct codec *codec)
{
    if (codec->context)
        wslay_event_context_free(codec->context->wslay);
    free(codec->context);
    codec->context = NULL;
}

/* Each call that returns true is followed by one of finish. */
static bool begin(struct codec *codec)
{
    if (!codec->context)
        codec->context = spare_count ? spares[--spare_count] : new_context();
    if (!codec->context)
        return false;
    codec->context->codec = codec;
    codec->context->calls++;
    return true;
}

/* Writes what wslay has queued, and gives the context back unless it is still needed. */
static bool finish(struct codec *codec, int error)
{
    struct context *context = codec->context;

    if (!error)
        error = wslay_event_send(context->wslay);
    write_outgoing(codec);
    codec->closed |= error || !wslay_event_want_read(context->wslay) ||
                     wslay_event_get_close_sent(context->wslay);

    bool half_read = !codec->closed && (context->surplus || context->fragmented);
    if (--context->calls == 0 && !half_read) {
        if (codec->closed || spare_count == SPARES_MAX)
            codec_fini(codec);
        else
            spares[spare_count++] = context;
        codec->context = NULL;
    }
    return !error || error == WSLAY_ERR_NO_MORE_MSG;
}

bool codec_receive(struct codec *codec, struct span bytes)
{
    if (codec->closed || !begin(codec))
        return codec->closed;
    codec->context->input = bytes;
    return finish(codec, wslay_event_recv(codec->context->wslay));
}

static bool send_frame(struct codec *codec, uint8_t opcode, struct span bytes)
{
    struct wslay_event_msg message = { opcode, (const uint8_t *)bytes.bytes, bytes.len };

    if (codec->closed || !begin(codec))
        return codec->closed;
    return finish(codec, wslay_event_queue_msg(codec->context->wslay, &message));
}

bool codec_send(struct codec *codec, struct span text)
{
    return send_frame(codec, WSLAY_TEXT_FRAME, text);
}

bool codec_ping(struct codec *codec)
{
    return send_frame(codec, WSLAY_PING, (struct span){ "", 0 });
}

bool codec_close(struct codec *codec)
{
    if (codec->closed || !begin(codec))
        return codec->closed;
    return finish(
        codec, wslay_event_queue_close(codec->context->wslay, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0));
}
