/* A WebSocket's frames, through wslay. One of its contexts takes 9 KB, so they are lent out: a
 * connection keeps one only while a message is half read. */
#ifndef SERVER_WEB_CODEC_H
#define SERVER_WEB_CODEC_H

#include "core/util/buffer.h"

enum codec_event {
    CODEC_TEXT,
    CODEC_BINARY,
    CODEC_NOTHING, /* a ping, a pong or an empty message */
    CODEC_CLOSING, /* the last chance to send anything */
};

/* One connection's end. Starts zeroed, but for the two functions. */
struct codec {
    void (*hear)(struct codec *codec, enum codec_event event, struct span message);
    void (*write)(struct codec *codec, const char *bytes, size_t len);
    struct context *context; /* or NULL */
    bool closed;             /* nothing more is read or sent */
};

/* Each of these returns false if it failed, for want of memory. */
bool codec_receive(struct codec *codec, struct span bytes);
bool codec_send(struct codec *codec, struct span text);
bool codec_ping(struct codec *codec);
bool codec_close(struct codec *codec);
void codec_fini(struct codec *codec);

#endif
