#include "server/web/http.h"

#include <http_parser.h>
#include <sha1.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

struct request {
    struct span url, host, origin, upgrade, key, version;
    struct span *value; /* where the header being read goes, or NULL */
    bool whole;
};

static bool is(struct span span, const char *text)
{
    return span.len == strlen(text) && strncasecmp(span.bytes, text, span.len) == 0;
}

static int on_url(http_parser *parser, const char *at, size_t len)
{
    ((struct request *)parser->data)->url = (struct span){ at, len };
    return 0;
}

static int on_header_name(http_parser *parser, const char *at, size_t len)
{
    struct request *request = parser->data;
    struct span name = { at, len };

    request->value = is(name, "Host")                    ? &request->host
                     : is(name, "Origin")                ? &request->origin
                     : is(name, "Upgrade")               ? &request->upgrade
                     : is(name, "Sec-WebSocket-Key")     ? &request->key
                     : is(name, "Sec-WebSocket-Version") ? &request->version
                                                         : NULL;
    return 0;
}

static int on_header_value(http_parser *parser, const char *at, size_t len)
{
    struct request *request = parser->data;

    if (request->value && request->value->bytes)
        return -1; /* given twice */
    if (request->value)
        *request->value = (struct span){ at, len };
    return 0;
}

static int on_headers_end(http_parser *parser)
{
    ((struct request *)parser->data)->whole = true;
    return 2; /* no body, and stop here */
}

static void respond(struct response *response, const char *status, const char *type,
                    struct span body)
{
    snprintf(response->head, sizeof response->head,
             "HTTP/1.1 %s\r\n"
             "Content-Type: %s; charset=utf-8\r\n"
             "Content-Length: %zu\r\n"
             "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "
             "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
             "frame-ancestors 'none'\r\n"
             "X-Content-Type-Options: nosniff\r\n"
             "Referrer-Policy: no-referrer\r\n"
             "Cache-Control: no-cache\r\n"
             "Allow: GET, HEAD\r\n"
             "Connection: close\r\n\r\n",
             status, type, body.len);
    response->body = body;
}

static void refuse(struct response *response, const char *status, const char *text)
{
    respond(response, status, "text/plain", (struct span){ text, strlen(text) });
}

static const char *type_of(const char *path)
{
    const char *suffix = strrchr(path, '.');

    return strcmp(suffix, ".html") == 0  ? "text/html"
           : strcmp(suffix, ".css") == 0 ? "text/css"
           : strcmp(suffix, ".svg") == 0 ? "image/svg+xml"
                                         : "text/javascript";
}

static void serve(struct span path, struct response *response)
{
    bool page = is(path, "/") || is(path, "/screen");

    for (const struct asset *asset = assets; asset->path; asset++) {
        if (page ? strcmp(asset->path, "/index.html") == 0 : is(path, asset->path)) {
            respond(response, "200 OK", type_of(asset->path),
                    (struct span){ (const char *)asset->bytes, asset->len });
            return;
        }
    }
    refuse(response, "404 Not Found", "There is no such page. The game is at /\n");
}

/* A browser names the page that opens a WebSocket. A program names none, and needs no guard. */
static bool from_own_page(const struct request *request)
{
    struct span origin = request->origin;
    const char *slashes = origin.len ? memmem(origin.bytes, origin.len, "://", 3) : NULL;

    if (!slashes)
        return !origin.bytes;
    span_skip(&origin, (size_t)(slashes + 3 - origin.bytes));
    return origin.len && origin.len == request->host.len &&
           strncasecmp(origin.bytes, request->host.bytes, origin.len) == 0;
}

static void upgrade(const struct request *request, struct response *response)
{
    static const char magic[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"; /* RFC 6455 */
    uint8_t digest[SHA1_DIGEST_LENGTH];
    char accept[sodium_base64_ENCODED_LEN(sizeof digest, sodium_base64_VARIANT_ORIGINAL)];
    SHA1_CTX sha1;

    if (!is(request->upgrade, "websocket") || !is(request->version, "13") ||
        request->key.len != 24) {
        refuse(response, "400 Bad Request", "This address takes a WebSocket, version 13.\n");
        return;
    }
    if (!from_own_page(request)) {
        refuse(response, "403 Forbidden", "Only this server's own page may connect.\n");
        return;
    }
    SHA1Init(&sha1);
    SHA1Update(&sha1, (const uint8_t *)request->key.bytes, request->key.len);
    SHA1Update(&sha1, (const uint8_t *)magic, strlen(magic));
    SHA1Final(digest, &sha1);
    sodium_bin2base64(accept, sizeof accept, digest, sizeof digest, sodium_base64_VARIANT_ORIGINAL);
    snprintf(response->head, sizeof response->head,
             "HTTP/1.1 101 Switching Protocols\r\n"
             "Upgrade: websocket\r\n"
             "Connection: Upgrade\r\n"
             "Sec-WebSocket-Accept: %s\r\n\r\n",
             accept);
    response->upgrade = true;
}

/* Parsing from the start each time keeps every header in one piece, and the request is short. */
bool http_respond(struct span bytes, struct response *response)
{
    static const http_parser_settings callbacks = {
        .on_url = on_url,
        .on_header_field = on_header_name,
        .on_header_value = on_header_value,
        .on_headers_complete = on_headers_end,
    };
    struct request request = { 0 };
    http_parser parser = { .data = &request };

    http_parser_init(&parser, HTTP_REQUEST);
    *response = (struct response){
        .request_len =
            http_parser_execute(&parser, &callbacks, bytes.bytes, MIN(bytes.len, HTTP_REQUEST_MAX)),
    };
    struct span path = request.url;
    const char *query = path.len ? memchr(path.bytes, '?', path.len) : NULL;
    if (query)
        path.len = (size_t)(query - path.bytes);

    if (HTTP_PARSER_ERRNO(&parser) != HPE_OK)
        refuse(response, "400 Bad Request", "This port speaks HTTP; netcat needs the game's.\n");
    else if (!request.whole && bytes.len < HTTP_REQUEST_MAX)
        return false;
    else if (!request.whole)
        refuse(response, "431 Request Header Fields Too Large", "The request is too long.\n");
    else if (parser.method != HTTP_GET && parser.method != HTTP_HEAD)
        refuse(response, "405 Method Not Allowed", "Only GET and HEAD are served.\n");
    else if (is(path, "/ws") && parser.method == HTTP_GET)
        upgrade(&request, response);
    else
        serve(path, response);
    if (request.whole && parser.method == HTTP_HEAD)
        response->body.len = 0;
    return true;
}
