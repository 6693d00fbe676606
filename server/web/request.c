#include "server/web/request.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "core/util/text.h"

/* llhttp succeeded http-parser and kept its callbacks, so only `execute` is written twice. */
#ifdef RACE2048_LLHTTP
#include <llhttp.h>
typedef llhttp_t http_parser;
typedef llhttp_settings_t http_parser_settings;
#else
#include <http_parser.h>
#endif

enum { STOP_WITHOUT_BODY = 2 }; /* an answer to on_headers_complete */

struct reading {
    struct request *request;
    struct span target;
    struct span *value; /* where the header being read goes, or NULL */
    bool whole;
};

bool span_is(struct span span, const char *text)
{
    return span.bytes && span.len == strlen(text) && strncasecmp(span.bytes, text, span.len) == 0;
}

static struct span trim(struct span text)
{
    while (text.len && isblank((unsigned char)text.bytes[0]))
        span_skip(&text, 1);
    while (text.len && isblank((unsigned char)text.bytes[text.len - 1]))
        text.len--;
    return text;
}

static int on_url(http_parser *parser, const char *at, size_t len)
{
    struct reading *reading = parser->data;

    reading->target = (struct span){ at, len };
    return 0;
}

static int on_header_name(http_parser *parser, const char *at, size_t len)
{
    static const char *const names[HEADERS] = {
        [HEADER_HOST] = "Host",
        [HEADER_ORIGIN] = "Origin",
        [HEADER_UPGRADE] = "Upgrade",
        [HEADER_KEY] = "Sec-WebSocket-Key",
        [HEADER_VERSION] = "Sec-WebSocket-Version",
        [HEADER_ACCEPT_ENCODING] = "Accept-Encoding",
        [HEADER_IF_NONE_MATCH] = "If-None-Match",
    };
    struct reading *reading = parser->data;

    reading->value = NULL;
    for (size_t i = 0; i < HEADERS; i++)
        if (span_is((struct span){ at, len }, names[i]))
            reading->value = &reading->request->headers[i];
    return 0;
}

static int on_header_value(http_parser *parser, const char *at, size_t len)
{
    struct reading *reading = parser->data;

    if (!reading->value)
        return 0;
    /* Only a list may be given twice. To read just its last part costs a longer answer at worst. */
    bool is_list = reading->value == &reading->request->headers[HEADER_ACCEPT_ENCODING] ||
                   reading->value == &reading->request->headers[HEADER_IF_NONE_MATCH];
    if (reading->value->bytes && !is_list)
        return -1;
    *reading->value = trim((struct span){ at, len });
    return 0;
}

static int on_headers_end(http_parser *parser)
{
    struct reading *reading = parser->data;
    struct request *request = reading->request;

    if (parser->method == HTTP_GET)
        request->method = METHOD_GET;
    else if (parser->method == HTTP_HEAD)
        request->method = METHOD_HEAD;
    request->needs_host = parser->http_major == 1 && parser->http_minor >= 1;
    reading->whole = true;
    return STOP_WITHOUT_BODY;
}

static const http_parser_settings callbacks = {
    .on_url = on_url,
    .on_header_field = on_header_name,
    .on_header_value = on_header_value,
    .on_headers_complete = on_headers_end,
};

/* False if the bytes are not HTTP. */
static bool execute(struct reading *reading, struct span bytes)
{
    http_parser parser;

#ifdef RACE2048_LLHTTP
    llhttp_init(&parser, HTTP_REQUEST, &callbacks);
    parser.data = reading;

    llhttp_errno_t error = llhttp_execute(&parser, bytes.bytes, bytes.len);
    if (error == HPE_PAUSED_UPGRADE)
        reading->request->len = (size_t)(llhttp_get_error_pos(&parser) - bytes.bytes);
    return error == HPE_OK || error == HPE_PAUSED_UPGRADE;
#else
    http_parser_init(&parser, HTTP_REQUEST);
    parser.data = reading;
    reading->request->len = http_parser_execute(&parser, &callbacks, bytes.bytes, bytes.len);
    return HTTP_PARSER_ERRNO(&parser) == HPE_OK;
#endif
}

/* Takes what comes before the first `separator` out of `text`, and the separator with it. */
static struct span take_until(struct span *text, char separator)
{
    const char *found = memchr(text->bytes, separator, text->len);
    struct span taken = { text->bytes, found ? (size_t)(found - text->bytes) : text->len };

    span_skip(text, found ? taken.len + 1 : taken.len);
    return taken;
}

/* A target is a path, or a whole URL as is sent to a proxy (RFC 9112, 3.2.2). */
static void split_target(struct request *request, struct span target)
{
    struct span path = take_until(&target, '?');
    const char *slashes = memmem(path.bytes, path.len, "://", 3);

    request->query = target;
    if (slashes && path.bytes[0] != '/') {
        size_t len = (size_t)(slashes - path.bytes) + 3;
        while (len < path.len && path.bytes[len] != '/')
            len++;
        request->authority = (struct span){ path.bytes, len };
        span_skip(&path, len);
    }
    request->path = path.len ? path : (struct span){ "/", 1 };
}

/* Parsing from the start each time keeps every header in one piece, and a request is short. */
enum request_status request_parse(struct request *request, struct span bytes)
{
    struct reading reading = { request, .target = { "", 0 } };

    *request = (struct request){ 0 };
    bytes.len = MIN(bytes.len, REQUEST_MAX);
    if (!execute(&reading, bytes))
        return REQUEST_MALFORMED;
    if (!reading.whole)
        return bytes.len < REQUEST_MAX ? REQUEST_PARTIAL : REQUEST_TOO_LONG;
    split_target(request, reading.target);
    return REQUEST_WHOLE;
}

bool request_accepts_gzip(const struct request *request)
{
    for (struct span rest = request->headers[HEADER_ACCEPT_ENCODING]; rest.len;) {
        struct span entry = take_until(&rest, ',');
        if (!span_is(trim(take_until(&entry, ';')), "gzip"))
            continue;
        /* What is left is a weight, if anything, and "q=0" or "q=0.0" is a refusal. */
        for (size_t i = 0; i < entry.len; i++)
            if (entry.bytes[i] >= '1' && entry.bytes[i] <= '9')
                return true;
        return entry.len == 0;
    }
    return false;
}

static struct span decode(struct span text, char *room, size_t size)
{
    size_t len = 0;

    while (text.len) {
        uint8_t byte = (uint8_t)text.bytes[0];
        bool escaped = byte == '%' && text.len >= 3 &&
                       text_to_bytes((char[]){ text.bytes[1], text.bytes[2], '\0' }, &byte, 1);
        if (len == size)
            return (struct span){ room, 0 };
        room[len++] = (char)byte;
        span_skip(&text, escaped ? 3 : 1);
    }
    return (struct span){ room, len };
}

struct span request_parameter(const struct request *request, const char *key, char *room,
                              size_t size)
{
    for (struct span rest = request->query; rest.len;) {
        struct span pair = take_until(&rest, '&');
        if (span_is(take_until(&pair, '='), key))
            return decode(pair, room, size);
    }
    return (struct span){ 0 };
}
