/* Just enough of a WebSocket's client for the load. */
#ifndef TESTS_BENCH_BROWSER_H
#define TESTS_BENCH_BROWSER_H

#include "core/util/buffer.h"

#define BROWSER_REQUEST                                                                    \
    "GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n" \
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"

/* Starts zeroed, before the answer to the request. */
struct browser {
    int blank_line; /* how much of the one that ends that answer has come */
    unsigned char head[4];
    size_t head_len;
    size_t body_left;
};

/* Writes a short message as a frame, and returns where that ends. */
char *browser_add_frame(char *to, const char *payload);
/* Turns what was read into lines, in place, and returns their length. There must be room for one
 * more byte before `bytes`, where they then begin. */
size_t browser_unwrap(struct browser *browser, char *bytes, size_t len);

#endif
