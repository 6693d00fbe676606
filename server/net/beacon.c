#include "server/net/beacon.h"

#include <sodium.h>
#include <string.h>

#include "server/server.h"
#include "server/state/room.h"

enum { ANSWERS_A_SECOND = 200, ANSWERS_TO_ONE = 20 };

static struct advert advert_of(struct server *server)
{
    const struct hub *hub = &server->hub;
    const union ip *bound = &server->game.address;
    const struct room *room = room_find(hub, DEFAULT_ROOM);
    struct advert advert = {
        .port = ip_port(bound),
        .players = hub->tally[TALLY_PLAYERS],
        .phase = room ? room->phase : PHASE_LOBBY,
        .locked = hub->config.password != NULL,
    };

    memcpy(advert.id, server->beacon.id, sizeof advert.id);
    text_copy(advert.title, sizeof advert.title, hub->config.title);
    if (!ip_is_wildcard(bound))
        text_copy(advert.address, sizeof advert.address, ip_name(bound).text);
    return advert;
}

static bool may_answer(struct server *server, const struct sockaddr_in *sender)
{
    struct beacon *beacon = &server->beacon;
    struct meter *own = &beacon->senders[ntohl(sender->sin_addr.s_addr) & 0xff];
    uint64_t now = hub_now(&server->hub);

    return meter_take(own, now, ANSWERS_TO_ONE, ANSWERS_TO_ONE, 1) &&
           meter_take(&beacon->all, now, ANSWERS_A_SECOND, ANSWERS_A_SECOND, 1) &&
           ip_is_neighbour(sender, &server->game.address);
}

static void on_allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    static char bytes[PAYLOAD_MAX + 1];

    (void)handle;
    (void)suggested;
    *buffer = (uv_buf_t){ bytes, sizeof bytes };
}

static void on_query(uv_udp_t *udp, ssize_t len, const uv_buf_t *query,
                     const struct sockaddr *sender, unsigned flags)
{
    struct server *server = server_enter(udp->loop);
    struct payload answer;

    if (len <= 0 || !sender || flags & UV_UDP_PARTIAL ||
        !discovery_read_query((struct span){ query->base, (size_t)len }) ||
        !may_answer(server, (const struct sockaddr_in *)sender))
        return;

    struct advert advert = advert_of(server);
    discovery_write_advert(&answer, &advert);
    if (answer.len <= (size_t)len)
        uv_udp_try_send(udp, &(uv_buf_t){ answer.text, answer.len }, 1, sender);
}

void beacon_open(struct server *server)
{
    struct beacon *beacon = &server->beacon;
    struct sockaddr_in address;

    /* A server on loopback listens where only this machine's own searches arrive. */
    uv_ip4_addr(ip_is_loopback(&server->game.address) ? "127.255.255.255" : "0.0.0.0",
                DISCOVERY_PORT, &address);
    randombytes_buf(beacon->id, sizeof beacon->id);
    uv_udp_init(&server->loop, &beacon->udp);

    int error = uv_udp_bind(&beacon->udp, (struct sockaddr *)&address, UV_UDP_REUSEADDR);
    if (!error)
        error = uv_udp_recv_start(&beacon->udp, on_allocate, on_query);
    if (error)
        hub_log(&server->hub, "server", "UDP port %d: %s; players will have to type the address",
                DISCOVERY_PORT, uv_strerror(error));
}

void beacon_close(struct beacon *beacon)
{
    if (beacon->udp.loop)
        uv_close((uv_handle_t *)&beacon->udp, NULL);
}
