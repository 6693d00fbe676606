/* Answering one HTTP request. This part does no I/O. */
#ifndef SERVER_WEB_HTTP_H
#define SERVER_WEB_HTTP_H

#include <time.h>

#include "server/web/request.h"
#include "server/web/site.h"

struct asset {
    const char *path;
    const unsigned char *bytes;
    size_t len;
};

/* The files of page/, which the build embeds. The list ends with a NULL path. */
extern const struct asset assets[];

struct response {
    char head[REQUEST_MAX + 2048]; /* a redirect repeats the query */
    struct span body;              /* `text`, or bytes that last as long as the site */
    char text[4096];
    bool misdirected; /* `text` tells of a wrong name or proxy, which the log should have too */

    bool upgrade;
    size_t request_len; /* with an upgrade, what follows belongs to the WebSocket */
    struct url page;    /* with an upgrade, where the caller found the page */
};

/* Takes all that has arrived so far; false if that is only part of a request. */
bool http_respond(const struct site *site, struct span bytes, time_t now,
                  struct response *response);

#endif
