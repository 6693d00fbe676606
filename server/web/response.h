/* Writing the answer to an HTTP request: its status, its headers and its body. */
#ifndef SERVER_WEB_RESPONSE_H
#define SERVER_WEB_RESPONSE_H

#include <time.h>

#include "core/util/text.h"
#include "server/web/request.h"
#include "server/web/site.h"

struct response {
    char head[REQUEST_MAX + 2048]; /* a redirect repeats the query */
    struct span body;              /* `text`, or bytes that last as long as the site */
    char text[4096];
    bool misdirected; /* `text` tells of a wrong name or proxy, which the log should have too */

    bool upgrade;
    bool from_browser;  /* which answers pings, as a program may not */
    size_t request_len; /* with an upgrade, what follows belongs to the WebSocket */
    struct url page;    /* with an upgrade, where the caller found the page */
};

/* A request on its way to an answer. */
struct exchange {
    struct site *site;
    struct request request;
    struct url host; /* whom it is for; HTTP/1.0 need not say */
    time_t now;
    bool lasting; /* what is at this address never changes, so a browser may keep it */
    struct response *response;
};

/* An answer starts with one of these three: a bare status, a status with a body, or one whose body
 * is a sentence. Further headers may follow. */
void response_begin(struct exchange *exchange, const char *status);
void response_give(struct exchange *exchange, const char *status, const char *type,
                   struct span body);
PRINTF_LIKE(3)
void response_explain(struct exchange *exchange, const char *status, const char *format, ...);

PRINTF_LIKE(2) void response_add_header(struct exchange *exchange, const char *format, ...);

#endif
