/* Reading the head of an HTTP request, with llhttp or, where a system lacks it, http-parser. */
#ifndef SERVER_WEB_REQUEST_H
#define SERVER_WEB_REQUEST_H

#include "core/util/buffer.h"

/* A browser sends this port the cookies of every other program on the host, of up to 4 KiB each. */
enum { REQUEST_MAX = 32 * 1024 };

enum request_status { REQUEST_PARTIAL, REQUEST_WHOLE, REQUEST_TOO_LONG, REQUEST_MALFORMED };
enum method { METHOD_OTHER, METHOD_GET, METHOD_HEAD };
enum header {
    HEADER_HOST,
    HEADER_ORIGIN,
    HEADER_UPGRADE,
    HEADER_KEY,
    HEADER_VERSION,
    HEADER_ACCEPT_ENCODING,
    HEADER_IF_NONE_MATCH,
    HEADERS
};

/* The spans borrow the bytes that were parsed. One for a part that is absent has no `bytes`. */
struct request {
    enum method method;
    bool needs_host;       /* it is HTTP/1.1, not 1.0 */
    struct span authority; /* the scheme, host and port, if the request names a whole URL */
    struct span path, query;
    struct span headers[HEADERS];
    size_t len; /* up to the end of the empty line */
};

/* Takes all that has arrived so far. */
enum request_status request_parse(struct request *request, struct span bytes);

/* The decoded value of `key` in the query, kept in `room`. It has no `bytes` if the key is absent,
 * and is empty if the value does not fit. */
struct span request_parameter(const struct request *request, const char *key, char *room,
                              size_t size);

bool request_accepts_gzip(const struct request *request);

/* Whether `span` is `text`, in any letter case. */
bool span_is(struct span span, const char *text);

#endif
