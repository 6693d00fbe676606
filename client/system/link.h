/* What a client needs from the system: a connection, a timer and a file for its token.
 *
 * A server on another machine is first asked to prove who it is. One that can is then known by its
 * key: it is followed when it moves, and nothing else at its address gets the token. */
#ifndef CLIENT_SYSTEM_LINK_H
#define CLIENT_SYSTEM_LINK_H

#include <uv.h>

#include "client/model/address.h"
#include "client/model/client.h"
#include "client/system/seeker.h"
#include "client/system/token_file.h"

struct link {
    /* Called after anything has happened. Returns when to be called again, or NEVER. */
    uint64_t (*on_news)(struct link *link, uint64_t now_ms);
    bool keeps_token; /* so that a later run gets the same seat */

    struct client client;
    struct address peer; /* in numbers; its port is 0 until a server has been reached */
    bool moved;          /* from the address that was given */
    struct token_file token_file;

    const struct addrinfo *candidate;
    struct address target; /* of the attempt that is under way, in numbers */
    struct server_key key;
    bool has_key;
    bool met; /* this very server has been connected to, and its token file is held */
    /* An attempt has one of these three at a time. */
    struct probe *probe;
    struct seeker *seeker;
    struct connection *connection;
    int error; /* of the attempts that have failed since the last that did not */
    uint64_t give_up_ms;
    uv_timer_t timer;
};

/* Every address that the name has. Exits if there is none. The caller frees the list. */
struct addrinfo *link_resolve(const struct address *address);
/* Tries each of `candidates` in turn, and keeps to the one that answers. */
void link_start(struct link *link, const struct addrinfo *candidates,
                const struct client_config *config);
/* Call after telling the client anything. */
void link_update(struct link *link);
/* Files the seat's token under the name that it has now, which is borrowed. */
void link_rename(struct link *link, const char *name);
/* Exits, saying why the client has no seat at `address` and what to try. */
_Noreturn void link_fail(const struct link *link, const struct address *address);

#endif
