/* Answers searches on the LAN. It never speaks first, and only to its own networks. */
#ifndef SERVER_NET_BEACON_H
#define SERVER_NET_BEACON_H

#include "server/net/ip.h"
#include "server/system/loop.h"

struct beacon {
    uv_udp_t udp;
    union ip game; /* where the game's port is bound */
    uint8_t id[8];
    struct meter all, senders[256]; /* by the last byte of the address */
};

/* A failure is only logged: people can still type the address. */
void beacon_open(struct beacon *beacon, uv_loop_t *loop, const union ip *game,
                 const struct identity *identity);
void beacon_close(struct beacon *beacon);

#endif
