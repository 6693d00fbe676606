/* For a build without the page. No connection is a browser's then, so only web_provide matters. */
#include "server/system/console.h"
#include "server/web/web.h"

void web_provide(struct world *world)
{
    (void)world;
    fail(STATUS_FAILED,
         "--web: this build has no page (" WEB_ABSENT "); see to that and build again");
}

struct web *web_new(void)
{
    return NULL;
}

void web_free(struct web *web)
{
    (void)web;
}

void web_receive(struct connection *connection, const char *bytes, size_t len)
{
    (void)connection, (void)bytes, (void)len;
}

void web_send(struct connection *connection, const char *bytes, size_t len)
{
    (void)connection, (void)bytes, (void)len;
}

void web_goodbye(struct connection *connection)
{
    (void)connection;
}
