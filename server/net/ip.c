#include "server/net/ip.h"

#include <string.h>

#include "core/util/text.h"

static union ip unmapped(union ip ip)
{
    union ip plain = { .v4.sin_family = AF_INET };

    if (ip.any.sa_family != AF_INET6 || !IN6_IS_ADDR_V4MAPPED(&ip.v6.sin6_addr))
        return ip;
    plain.v4.sin_port = ip.v6.sin6_port;
    memcpy(&plain.v4.sin_addr, ip.v6.sin6_addr.s6_addr + 12, sizeof plain.v4.sin_addr);
    return plain;
}

union ip ip_local(int fd)
{
    union ip ip = { .v4.sin_family = AF_INET };

    getsockname(fd, &ip.any, &(socklen_t){ sizeof ip });
    return unmapped(ip);
}

union ip ip_peer(int fd)
{
    union ip ip = { .v4.sin_family = AF_INET };

    getpeername(fd, &ip.any, &(socklen_t){ sizeof ip });
    return unmapped(ip);
}

static bool is_v4(const union ip *ip)
{
    return ip->any.sa_family == AF_INET;
}

uint16_t ip_port(const union ip *ip)
{
    return ntohs(is_v4(ip) ? ip->v4.sin_port : ip->v6.sin6_port);
}

void ip_set_port(union ip *ip, uint16_t port)
{
    *(is_v4(ip) ? &ip->v4.sin_port : &ip->v6.sin6_port) = htons(port);
}

bool ip_is_loopback(const union ip *ip)
{
    return is_v4(ip) ? ntohl(ip->v4.sin_addr.s_addr) >> 24 == 127
                     : IN6_IS_ADDR_LOOPBACK(&ip->v6.sin6_addr);
}

bool ip_is_wildcard(const union ip *ip)
{
    return is_v4(ip) ? ip->v4.sin_addr.s_addr == INADDR_ANY
                     : IN6_IS_ADDR_UNSPECIFIED(&ip->v6.sin6_addr);
}

struct ip_text ip_name(const union ip *ip)
{
    struct ip_text name = { "" };

    if (is_v4(ip))
        uv_ip4_name(&ip->v4, name.text, sizeof name.text);
    else
        uv_ip6_name(&ip->v6, name.text, sizeof name.text);
    return name;
}

struct ip_text ip_name_with_port(const char *name, uint16_t port)
{
    struct ip_text whole;

    text_format(whole.text, sizeof whole.text, strchr(name, ':') ? "[%s]:%u" : "%s:%u", name, port);
    return whole;
}

struct ip_text ip_name_and_port(const union ip *ip)
{
    return ip_name_with_port(ip_name(ip).text, ip_port(ip));
}

bool ip_is_neighbour(const struct sockaddr_in *peer, const union ip *bound)
{
    bool one_network = is_v4(bound) && !ip_is_wildcard(bound);
    bool near = ip_is_loopback(&(union ip){ .v4 = *peer });
    uv_interface_address_t *interfaces;
    int count;

    if (near || ip_is_loopback(bound) || uv_interface_addresses(&interfaces, &count) != 0)
        return near;
    for (int i = 0; i < count; i++) {
        const struct sockaddr_in *own = &interfaces[i].address.address4;
        in_addr_t mask = interfaces[i].netmask.netmask4.sin_addr.s_addr;
        near |= own->sin_family == AF_INET &&
                !((own->sin_addr.s_addr ^ peer->sin_addr.s_addr) & mask) &&
                (!one_network || own->sin_addr.s_addr == bound->v4.sin_addr.s_addr);
    }
    uv_free_interface_addresses(interfaces, count);
    return near;
}
