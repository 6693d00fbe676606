#include "server/web/http.h"

#include <sha1.h>
#include <sodium.h>
#include <string.h>

#include "server/web/fetch.h"

#define HOST_REMEDY "A proxy must pass Host on; in nginx: proxy_set_header Host $http_host;"
#define VERSIONED "/v/" /* embed.cmake puts a hash of the page's files after it */

static struct span span_of(const char *text)
{
    return (struct span){ text, strlen(text) };
}

/* The place is relative, so that it is right under whatever path a proxy has put the page. */
static void redirect(struct exchange *exchange, const char *place)
{
    struct span query = exchange->request.query;

    response_explain(exchange, "302 Found", "This page is at %s\n", place);
    response_add_header(exchange, "Location: %s%s%.*s", place, query.len ? "?" : "", (int)query.len,
                        query.bytes);
}

static const char *type_of(const char *path)
{
    static const char *const types[][2] = {
        { ".html", "text/html; charset=utf-8" },
        { ".css", "text/css; charset=utf-8" },
        { ".js", "text/javascript; charset=utf-8" },
        { ".svg", "image/svg+xml; charset=utf-8" },
    };

    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (strcmp(strrchr(path, '.'), types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

static void give_asset(struct exchange *exchange, const struct asset *asset)
{
    struct span kept = exchange->request.headers[HEADER_IF_NONE_MATCH];
    bool unchanged = span_is(kept, "*") ||
                     (kept.bytes && memmem(kept.bytes, kept.len, asset->tag, strlen(asset->tag)));
    bool gzip = request_accepts_gzip(&exchange->request);

    exchange->lasting = strncmp(asset->path, VERSIONED, strlen(VERSIONED)) == 0;
    response_give(exchange, unchanged ? "304 Not Modified" : "200 OK", type_of(asset->path),
                  gzip ? asset->gzipped : asset->plain);
    response_add_header(exchange, "Vary: Accept-Encoding");
    response_add_header(exchange, "ETag: W/%s", asset->tag); /* weak, as both encodings have it */
    if (unchanged)
        exchange->response->body = (struct span){ 0 };
    else if (gzip)
        response_add_header(exchange, "Content-Encoding: gzip");
}

static void serve_asset(struct exchange *exchange, struct span path)
{
    for (const struct asset *asset = assets; asset->path; asset++) {
        if (span_is(path, asset->path)) {
            give_asset(exchange, asset);
            return;
        }
    }
    response_explain(exchange, "404 Not Found", "There is no such page. The game is at %s\n",
                     *exchange->site->url.path ? exchange->site->url.path : "/");
}

static void serve_client(struct exchange *exchange)
{
    if (exchange->site->client.len)
        response_give(exchange, "200 OK", "application/octet-stream", exchange->site->client);
    else
        response_explain(exchange, "404 Not Found",
                         "This server has no " FETCH_PROGRAM " beside it to hand out.\n");
}

static void serve_script(struct exchange *exchange, struct span room)
{
    const struct site *site = exchange->site;
    const struct url *page = *site->url.host ? &site->url : &exchange->host;
    char *script = exchange->response->text;

    if (!site->client.len)
        serve_client(exchange);
    else if (fetch_script(script, sizeof exchange->response->text, page, site->game_port, room))
        response_give(exchange, "200 OK", "text/plain; charset=utf-8", span_of(script));
    else
        response_explain(exchange, "404 Not Found", "There is no such room.\n");
}

/* Finds where the caller's page is, and refuses the caller unless that is here. A browser names
 * the page's origin when it opens a WebSocket. A program names none, and needs no guard. */
static bool admit_page(struct exchange *exchange)
{
    struct span origin = exchange->request.headers[HEADER_ORIGIN];
    struct url *page = &exchange->response->page;
    struct url_text room;
    struct url stated;

    /* Only the page knows the path that a proxy has put it under, so it gives its whole address.
     * It does so too when it fetches this address to read why it was refused, with no Origin. */
    url_parse(&stated, request_parameter(&exchange->request, "page", room.text, sizeof room.text));
    if (origin.bytes)
        url_parse(page, origin);
    else
        *page = *stated.host ? stated : exchange->host;

    bool guarded = origin.bytes || *stated.host;
    if (guarded && !site_owns(exchange->site, &exchange->host, page)) {
        response_explain(exchange, "403 Forbidden",
                         "Only this server's own page may connect. This one is at %s, but the "
                         "request's Host is %s. " HOST_REMEDY "\n",
                         *page->host ? url_authority(page).text : "no address",
                         *exchange->host.host ? url_authority(&exchange->host).text : "missing");
        exchange->response->misdirected = true;
        return false;
    }
    if (site_owns(exchange->site, &exchange->host, &stated))
        *page = stated;
    return true;
}

static void switch_protocols(struct exchange *exchange, struct span key)
{
    static const char magic[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"; /* RFC 6455 */
    uint8_t digest[SHA1_DIGEST_LENGTH];
    char accept[sodium_base64_ENCODED_LEN(sizeof digest, sodium_base64_VARIANT_ORIGINAL)];
    SHA1_CTX sha1;

    SHA1Init(&sha1);
    SHA1Update(&sha1, (const uint8_t *)key.bytes, key.len);
    SHA1Update(&sha1, (const uint8_t *)magic, strlen(magic));
    SHA1Final(digest, &sha1);
    sodium_bin2base64(accept, sizeof accept, digest, sizeof digest, sodium_base64_VARIANT_ORIGINAL);

    response_begin(exchange, "101 Switching Protocols");
    response_add_header(exchange, "Upgrade: websocket");
    response_add_header(exchange, "Connection: Upgrade");
    response_add_header(exchange, "Sec-WebSocket-Accept: %s", accept);
    exchange->response->upgrade = true;
    exchange->response->from_browser = exchange->request.headers[HEADER_ORIGIN].bytes;
    exchange->response->request_len = exchange->request.len;
}

/* A browser never tells a page why its WebSocket failed, and a script cannot send Upgrade to find
 * out. So the page marks each try with a word, and asks about it afterwards in a plain request. */
static bool is_asking_about_sound_try(struct exchange *exchange)
{
    struct site *site = exchange->site;
    char room[64];
    struct span word = request_parameter(&exchange->request, "try", room, sizeof room);

    if (!word.bytes)
        return false;

    struct key key = key_of(word.bytes, word.len);
    if (exchange->request.headers[HEADER_KEY].bytes)
        site->spoilt_tries[site->spoilt_count++ % COUNT_OF(site->spoilt_tries)] = key;
    for (size_t i = 0; i < COUNT_OF(site->spoilt_tries); i++)
        if (key_equal(site->spoilt_tries[i], key))
            return false;
    return true;
}

static void serve_socket(struct exchange *exchange)
{
    enum { KEY_LEN = 24 }; /* 16 bytes in Base64 */
    const struct span *headers = exchange->request.headers;
    bool upgrades = span_is(headers[HEADER_UPGRADE], "websocket");

    if (!admit_page(exchange))
        return;
    if (!upgrades && is_asking_about_sound_try(exchange)) {
        response_begin(exchange, "204 No Content");
        response_add_header(exchange, "Cache-Control: no-store");
        response_add_header(exchange, "Connection: close");
    } else if (!upgrades) {
        response_explain(exchange, "400 Bad Request",
                         "This address takes a WebSocket. A proxy must pass Upgrade and "
                         "Connection on.\n");
    } else if (!span_is(headers[HEADER_VERSION], "13")) {
        response_explain(exchange, "426 Upgrade Required",
                         "This address takes a WebSocket of version 13.\n");
        response_add_header(exchange, "Upgrade: websocket");
        response_add_header(exchange, "Connection: Upgrade");
        response_add_header(exchange, "Sec-WebSocket-Version: 13");
    } else if (headers[HEADER_KEY].len != KEY_LEN) {
        response_explain(exchange, "400 Bad Request",
                         "Sec-WebSocket-Key must be 16 bytes in Base64.\n");
    } else {
        switch_protocols(exchange, headers[HEADER_KEY]);
    }
}

/* If `path` is `folder` or inside it, takes that folder off. */
static bool enter_folder(struct span *path, struct span folder)
{
    if (path->len < folder.len || memcmp(path->bytes, folder.bytes, folder.len) != 0)
        return false;
    if (path->len > folder.len && path->bytes[folder.len] != '/')
        return false;
    span_skip(path, folder.len);
    return true;
}

static void route(struct exchange *exchange)
{
    struct span path = exchange->request.path;
    const char *base = exchange->site->url.path;

    /* A proxy may leave the path of --url on, or take it off. */
    if (*base)
        enter_folder(&path, (struct span){ base, strlen(base) - 1 });

    if (path.len == 0)
        redirect(exchange, base);
    else if (span_is(path, "/") || span_is(path, "/screen"))
        serve_asset(exchange, span_of("/index.html"));
    else if (span_is(path, "/screen/"))
        redirect(exchange, "../screen"); /* or the page would look for its files in there */
    else if (span_is(path, "/ws") && exchange->request.method == METHOD_GET)
        serve_socket(exchange);
    else if (span_is(path, "/" FETCH_PROGRAM))
        serve_client(exchange);
    else if (enter_folder(&path, span_of("/" FETCH_SCRIPT)))
        serve_script(exchange, path);
    else
        serve_asset(exchange, path);
}

/* Finds whom the request is for, by RFC 9112, 3.2, and refuses it unless that is this server. */
static bool admit_host(struct exchange *exchange)
{
    const struct request *request = &exchange->request;
    struct span header = request->headers[HEADER_HOST];
    struct url *host = &exchange->host;

    if (!header.bytes && request->needs_host) {
        response_explain(exchange, "400 Bad Request", "The request has no Host. " HOST_REMEDY "\n");
        exchange->response->misdirected = true;
        return false;
    }
    if (header.bytes && (memchr(header.bytes, '/', header.len) || !url_parse(host, header))) {
        response_explain(exchange, "400 Bad Request",
                         "Host must be a name or an address, and perhaps a port.\n");
        return false;
    }
    if (request->authority.bytes && !url_parse(host, request->authority)) {
        response_explain(exchange, "400 Bad Request", "Ask for a path, or an http URL.\n");
        return false;
    }
    if (*host->host && !site_answers_to(exchange->site, host)) {
        response_explain(exchange, "421 Misdirected Request",
                         "This server does not answer to the name %s. The game is at %s\n",
                         host->host, url_format(&exchange->site->url).text);
        exchange->response->misdirected = true;
        return false;
    }
    return true;
}

bool http_respond(struct site *site, struct span bytes, time_t now, struct response *response)
{
    struct exchange exchange = { .site = site, .now = now, .response = response };
    enum request_status status = request_parse(&exchange.request, bytes);

    if (status == REQUEST_PARTIAL)
        return false;
    *response = (struct response){ 0 };
    if (status == REQUEST_MALFORMED)
        response_explain(&exchange, "400 Bad Request",
                         "This port speaks HTTP; netcat needs the game's.\n");
    else if (status == REQUEST_TOO_LONG)
        response_explain(&exchange, "431 Request Header Fields Too Large",
                         "The request is too long.\n");
    else if (exchange.request.method == METHOD_OTHER)
        response_explain(&exchange, "405 Method Not Allowed", "Only GET and HEAD are served.\n");
    else if (admit_host(&exchange))
        route(&exchange);
    return true;
}
