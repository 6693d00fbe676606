#include "server/net/networks.h"

#include <string.h>

#include "core/util/buffer.h"

/* Best first. Phones are on Wi-Fi, and nobody else is behind a container's bridge. */
enum kind { WIFI, CABLE, IPV6, SELF_ASSIGNED, TUNNEL, BRIDGE, USELESS };

static const struct {
    enum kind kind;
    const char *prefixes[16];
} names[] = {
    { WIFI, { "wl", "ath", "iwn", "iwm" } },
    { TUNNEL, { "tun", "tap", "utun", "wg", "tailscale", "zt", "ppp", "ipsec", "vpn", "ham" } },
    /* br0, without the dash, is usually the machine's own cable. */
    { BRIDGE,
      { "docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxcbr", "lxdbr", "incusbr", "cni",
        "flannel", "cali", "podman", "bridge" } },
};

static enum kind kind_by_name(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(names); i++)
        for (const char *const *prefix = names[i].prefixes; *prefix; prefix++)
            if (strncmp(name, *prefix, strlen(*prefix)) == 0)
                return names[i].kind;
    return CABLE;
}

static enum kind kind_of(const uv_interface_address_t *interface, const union ip *bound)
{
    static const char no_hardware[sizeof interface->phys_addr];
    const struct sockaddr_in *v4 = &interface->address.address4;
    enum kind kind = kind_by_name(interface->name);

    if (interface->is_internal)
        return USELESS;
    /* A tunnel may have any name, but it has no hardware address. */
    if (memcmp(interface->phys_addr, no_hardware, sizeof no_hardware) == 0)
        kind = MAX(kind, TUNNEL);
    if (v4->sin_family == AF_INET)
        return ntohl(v4->sin_addr.s_addr) >> 16 == 0xa9fe ? MAX(kind, SELF_ASSIGNED) : kind;
    /* A link-local IPv6 address needs a zone that only the one who types it knows. */
    if (bound->any.sa_family != AF_INET6 ||
        IN6_IS_ADDR_LINKLOCAL(&interface->address.address6.sin6_addr))
        return USELESS;
    return MAX(kind, IPV6);
}

static void add_interfaces(struct networks *networks, const union ip *bound)
{
    uv_interface_address_t *interfaces;
    int count;

    if (uv_interface_addresses(&interfaces, &count) != 0)
        return;
    for (enum kind kind = WIFI; kind < USELESS; kind++) {
        for (int i = 0; i < count && networks->count < NETWORKS_MAX; i++)
            if (kind_of(&interfaces[i], bound) == kind)
                networks->addresses[networks->count++] =
                    ip_name(&(union ip){ .v6 = interfaces[i].address.address6 });
        if (kind == CABLE)
            networks->likely = networks->count;
    }
    uv_free_interface_addresses(interfaces, count);
}

struct networks networks_list(const union ip *bound)
{
    struct networks networks = { 0 };

    if (ip_is_wildcard(bound))
        add_interfaces(&networks, bound);
    if (!networks.count)
        networks.addresses[networks.count++] =
            ip_is_wildcard(bound) ? (struct ip_text){ "127.0.0.1" } : ip_name(bound);
    return networks;
}
