/* IPv4 and IPv6 addresses, and where this machine is on its networks. */
#ifndef SERVER_NET_IP_H
#define SERVER_NET_IP_H

#include <uv.h>

#include "proto/discovery.h"

union ip {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

struct ip_text {
    char text[IP_TEXT_SIZE + sizeof "[]:65535"];
};

/* This end's address or the peer's. IPv4 comes as IPv4, even through an IPv6 socket. */
union ip ip_local(int fd);
union ip ip_peer(int fd);

uint16_t ip_port(const union ip *ip);
void ip_set_port(union ip *ip, uint16_t port);
bool ip_is_loopback(const union ip *ip);
bool ip_is_wildcard(const union ip *ip);
struct ip_text ip_name(const union ip *ip);
struct ip_text ip_name_and_port(const union ip *ip);
struct ip_text ip_name_with_port(const char *name, uint16_t port);

/* Whether `peer` is this machine or on a network of its own that a socket at `bound` serves. */
bool ip_is_neighbour(const struct sockaddr_in *peer, const union ip *bound);

#endif
