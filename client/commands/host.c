/* race2048 host. */
#include <string.h>

#include "client/commands/commands.h"
#include "client/commands/live.h"
#include "client/system/launch.h"
#include "client/system/state_folder.h"
#include "client/system/terminal.h"

#ifdef RACE2048_WEB
#define WEB_FLAGS "--web", "8048+",
#else
#define WEB_FLAGS
#endif

/* A link-local IPv6 address needs a zone that only the one who types it knows. */
static void list_interfaces(struct venue *venue, int family, uint16_t port)
{
    uv_interface_address_t *interfaces;
    int count;

    if (uv_interface_addresses(&interfaces, &count) != 0)
        return;
    for (int i = 0; i < count && venue->count < ADDRESSES_MAX; i++) {
        const struct sockaddr_in6 *ip = &interfaces[i].address.address6;
        struct address *address = &venue->addresses[venue->count];
        if (interfaces[i].is_internal || ip->sin6_family != family ||
            (family == AF_INET6 && IN6_IS_ADDR_LINKLOCAL(&ip->sin6_addr)))
            continue;
        uv_ip_name((const struct sockaddr *)ip, address->host, sizeof address->host);
        address->port = port;
        venue->count++;
    }
    uv_free_interface_addresses(interfaces, count);
}

/* A race that is on before its host has sat down came from a record. */
static uint64_t explain_restored_race(struct client *client, uint64_t now_ms)
{
    static bool seen;

    if (!seen && client->view.described && client->view.phase == PHASE_RACING)
        view_notify(&client->view, "An unfinished race is picked up.", now_ms);
    seen |= client->view.described;
    return NEVER;
}

int cmd_host(struct options *options)
{
    struct path usual = state_path("records"), log = state_path("host.log");
    const char *flags[] = { "--port", "2048+", WEB_FLAGS NULL };
    struct live_setup setup = { MODE_MATCH, .bots = options->bots,
                                .on_news = explain_restored_race };

    if (!options->records && *usual.text)
        options->records = usual.text;
    terminal_open("without one, run race2048-server");
    setup.address = launch_server(flags, options, log.text);

    bool both_families = strcmp(setup.address.host, "::") == 0;
    if (both_families || strcmp(setup.address.host, "0.0.0.0") == 0) {
        text_copy(setup.address.host, sizeof setup.address.host, "127.0.0.1");
        list_interfaces(&setup.venue, AF_INET, setup.address.port);
    }
    if (both_families)
        list_interfaces(&setup.venue, AF_INET6, setup.address.port);
    return live_run(&setup, options);
}
