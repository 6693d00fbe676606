#include "server/web/response.h"

#include <stdio.h>
#include <string.h>

void response_add_header(struct exchange *exchange, const char *format, ...)
{
    char *head = exchange->response->head;
    char line[REQUEST_MAX + 64];
    size_t len = strlen(head) - strlen("\r\n"); /* the empty line moves down */

    FORMAT_INTO(line, format);
    snprintf(head + len, sizeof exchange->response->head - len, "%.*s\r\n\r\n", (int)sizeof line,
             line);
}

void response_begin(struct exchange *exchange, const char *status)
{
    char date[64];
    struct tm utc;

    snprintf(exchange->response->head, sizeof exchange->response->head, "HTTP/1.1 %s\r\n\r\n",
             status);
    /* The names are English, as they must be, because the server never sets a locale. */
    strftime(date, sizeof date, "%a, %d %b %Y %H:%M:%S GMT", gmtime_r(&exchange->now, &utc));
    response_add_header(exchange, "Date: %s", date);
}

struct sources {
    char text[2 * sizeof(struct url_text)];
};

/* Before Safari 16, 'self' does not cover a WebSocket, so the policy names its address. A policy
 * has no way to name an IPv6 address. */
static struct sources socket_sources(const struct url *url)
{
    struct sources sources = { "" };
    struct url_text authority = url_authority(url);

    if (url->host[0] == '[')
        text_copy(sources.text, sizeof sources.text, " ws: wss:");
    else if (url->host[0])
        text_format(sources.text, sizeof sources.text, " ws://%s wss://%s", authority.text,
                    authority.text);
    return sources;
}

void response_give(struct exchange *exchange, const char *status, const char *type,
                   struct span body)
{
    response_begin(exchange, status);
    response_add_header(exchange, "Content-Type: %s", type);
    response_add_header(exchange, "Content-Length: %zu", body.len);
    response_add_header(
        exchange,
        "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "
        "img-src 'self'; connect-src 'self'%s%s; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'",
        socket_sources(&exchange->host).text, socket_sources(&exchange->site->url).text);
    response_add_header(exchange, "X-Content-Type-Options: nosniff");
    response_add_header(exchange, "Referrer-Policy: no-referrer");
    response_add_header(exchange, "Cache-Control: %s",
                        exchange->lasting ? "max-age=31536000, immutable" : "no-cache");
    response_add_header(exchange, "Allow: GET, HEAD");
    response_add_header(exchange, "Connection: close");
    if (exchange->request.method != METHOD_HEAD)
        exchange->response->body = body;
}

void response_explain(struct exchange *exchange, const char *status, const char *format, ...)
{
    struct response *response = exchange->response;

    FORMAT_INTO(response->text, format);
    response_give(exchange, status, "text/plain; charset=utf-8",
                  (struct span){ response->text, strlen(response->text) });
}
