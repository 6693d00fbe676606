#include "server/web/web.h"

#include <ctype.h>
#include <string.h>

#include "proto/files/file.h"
#include "server/system/console.h"
#include "server/web/fetch.h"

static void read_url(struct url *url, const char *given)
{
    struct span text = { given, strlen(given) };

    span_skip(&text, strspn(given, " \t"));
    while (text.len && isspace((unsigned char)text.bytes[text.len - 1]))
        text.len--;
    if (!url_parse(url, text) || !invite_fits(url))
        fail(STATUS_USAGE,
             "--url %s: give the page's address in up to %d characters and without a query, such "
             "as https://race.example/2048/",
             given, INVITE_URL_MAX);
}

/* It is read once, so that no download waits for the disk, or is spoilt by a new build. */
static struct span read_static_client(void)
{
    static struct buffer client;
    char path[4096];
    size_t size = sizeof path - sizeof FETCH_PROGRAM;

    if (uv_exepath(path, &size) != 0 || !strrchr(path, '/'))
        return (struct span){ 0 };
    memcpy(strrchr(path, '/') + 1, FETCH_PROGRAM, sizeof FETCH_PROGRAM);
    if (file_read(path, SIZE_MAX, &client) != 0)
        buffer_fini(&client);
    return (struct span){ client.bytes, client.len };
}

void web_open(struct web *web, uv_loop_t *loop, const struct options *options,
              struct public_address *public_address)
{
    struct site *site = &web->port.site;
    size_t size = sizeof site->machine;

    if (options->url)
        read_url(&site->url, options->url);
    uv_os_gethostname(site->machine, &size);
    site->game_port = ip_port(&public_address->game);
    site->game_is_local = ip_is_loopback(&public_address->game) && !options->proxy;
    site->client = read_static_client();

    web->port.transport = websocket_transport;
    listener_open(&web->listener, loop,
                  proxy_in_front(&web->proxy, &web->port.transport, options->proxy), options->bind,
                  options->web_port);
    web->invites = (struct invite_source){ .inviter.describe = invite_describe,
                                           .site = site,
                                           .public_address = public_address,
                                           .port = ip_port(&web->listener.address) };
}
