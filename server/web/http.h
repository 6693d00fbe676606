/* Answering one HTTP request. This part does no I/O. */
#ifndef SERVER_WEB_HTTP_H
#define SERVER_WEB_HTTP_H

#include "core/util/buffer.h"

enum { HTTP_REQUEST_MAX = 8192 };

struct asset {
    const char *path;
    const unsigned char *bytes;
    size_t len;
};

/* The files of page/, which the build embeds. The list ends with a NULL path. */
extern const struct asset assets[];

struct response {
    char head[768];
    struct span body;
    size_t request_len; /* with an upgrade, what follows belongs to the WebSocket */
    bool upgrade;
};

/* Takes all that has arrived so far; false if that is only part of a request. */
bool http_respond(struct span request, struct response *response);

#endif
