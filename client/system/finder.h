/* Looking for servers on every network that this machine is on. */
#ifndef CLIENT_SYSTEM_FINDER_H
#define CLIENT_SYSTEM_FINDER_H

#include <uv.h>

#include "client/model/address.h"
#include "proto/discovery.h"

enum { FOUND_MAX = 64 };

/* A format, which takes own_command(). */
#define NOTHING_FOUND                                                                             \
    "nobody is hosting yet, the host is on another network, or a firewall or guest Wi-Fi blocks " \
    "the search. The host's lobby shows an address to type: %s join ADDRESS"

struct found {
    struct advert advert;
    struct address address;
    uint64_t heard_ms;
};

struct finder {
    void (*on_news)(void);
    size_t count;
    struct found servers[FOUND_MAX]; /* each once, in the order that they answered */
    unsigned rounds;
    uv_udp_t udp;
    uv_timer_t timer;
};

/* The one finder. It keeps asking, and forgets servers that fall silent, until finder_stop ends it
 * for good. */
void finder_start(void (*on_news)(void));
void finder_stop(void);
/* Starts it, and returns once it has looked; or exits with an explanation if it found nothing. */
const struct finder *finder_search(void);

/* Whether everyone who is there has had time to answer. */
bool finder_has_looked(void);
/* One line of a list: a room of a server that was found. */
struct listing {
    const struct found *server; /* NULL past the last */
    struct advert_room room;
    char title[TITLE_BYTES_MAX + ROOM_NAME_MAX + 16];
    char figures[64]; /* its players, phase and lock in words */
};

/* Each server has a line for every other room with players, and one for the usual room; or if not
 * `by_room`, just one. */
struct listing finder_listing(size_t index, bool by_room);
size_t finder_listing_count(bool by_room);

/* The steps of a search, for a socket of one's own. The first returns 0 or libuv's error, and the
 * last takes what `on_answer` is given. */
int finder_listen(uv_udp_t *udp, uv_udp_recv_cb on_answer);
void finder_ask(uv_udp_t *udp);
bool finder_read(struct found *found, ssize_t len, const uv_buf_t *answer,
                 const struct sockaddr *sender, unsigned flags);

#endif
