/* This machine's addresses, in the order in which guests are likely to reach them. */
#ifndef SERVER_NET_NETWORKS_H
#define SERVER_NET_NETWORKS_H

#include "server/net/ip.h"

enum { NETWORKS_MAX = 12 };

struct networks {
    size_t count;
    size_t likely; /* how many of the first are IPv4 on Wi-Fi or a cable */
    struct ip_text addresses[NETWORKS_MAX];
};

/* Where a socket that is bound to `bound` can be reached; loopback if nowhere else. */
struct networks networks_list(const union ip *bound);

#endif
