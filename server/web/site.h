/* What the page's port knows of itself: the names that it answers to, whose pages may open a
 * WebSocket, and the terminal client that it hands out. */
#ifndef SERVER_WEB_SITE_H
#define SERVER_WEB_SITE_H

#include "core/util/hash.h"
#include "server/web/url.h"

struct site {
    struct url url;                 /* --url, if it was given */
    char machine[URL_HOST_MAX + 1]; /* this machine's host name */
    uint16_t game_port;
    bool game_is_local; /* that port cannot be reached from another machine */
    struct span client; /* the static client; empty if there is none */

    /* A ring of the last WebSockets whose Upgrade was lost on the way, by the word that each had.
     */
    struct key spoilt_tries[16];
    size_t spoilt_count;
};

/* Whether a request for this host is meant for this server. Another site can point its own name
 * at this machine (DNS rebinding), and only --url says which names are not such. */
bool site_answers_to(const struct site *site, const struct url *host);

/* Whether a page at `origin` is this server's own, for a request that was sent to `host`. */
bool site_owns(const struct site *site, const struct url *host, const struct url *origin);

#endif
