/* Where this server is: the address that it tells people, and the proof that it is the one there.
 *
 * The address that someone came in by works for their neighbours too, unless it is loopback. Those
 * who are on this machine are told one of its networks instead, and again whenever that changes. */
#ifndef SERVER_NET_PUBLIC_ADDRESS_H
#define SERVER_NET_PUBLIC_ADDRESS_H

#include "proto/proof.h"
#include "server/net/connection.h"
#include "server/net/networks.h"

struct public_address {
    struct locator locator;
    const struct identity *identity;
    union ip game; /* where the game's port is bound */
    struct networks networks;
    struct ip_text chosen; /* by ADDRESS; it counts while the machine has it */
    uv_timer_t watch; /* runs from when someone is told one of `networks`, until all have gone */
    bool was_reached; /* from another machine, when it last looked */
    bool changed;     /* since they were told */
};

/* Borrows `identity`. */
void public_address_init(struct public_address *public_address, uv_loop_t *loop,
                         const union ip *game, const struct identity *identity);
/* The address to give `asker` in a message of the kind `told`, which it gets again on a change. */
struct ip_text public_address_for(struct public_address *public_address, struct connection *asker,
                                  enum told told);

#endif
