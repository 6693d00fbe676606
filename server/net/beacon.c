#include "server/net/beacon.h"

#include <string.h>

#include "server/state/room.h"

enum { ANSWERS_A_SECOND = 200, ANSWERS_TO_ONE = 20 };

/* One more is looked at than are listed, as the usual room may be among them. */
static void list_rooms(struct advert *advert, const struct hub *hub)
{
    for (size_t i = 0; i <= ADVERT_ROOMS_MAX && advert->room_count < ADVERT_ROOMS_MAX; i++) {
        const struct room *room = OWNER(tree_at(&hub->rooms_by_size, i), struct room, in_order);
        if (!room || !room->count[COUNT_PLAYERS] || strcmp(room->name, DEFAULT_ROOM) == 0)
            continue;

        struct advert_room *listed = &advert->rooms[advert->room_count++];
        *listed =
            (struct advert_room){ .players = room->count[COUNT_PLAYERS], .phase = room->phase };
        memcpy(listed->name, room->name, sizeof listed->name);
    }
}

static struct advert advert_of(const struct beacon *beacon, const struct hub *hub)
{
    const union ip *bound = &beacon->game;
    const struct room *room = room_find(hub, DEFAULT_ROOM);
    struct advert advert = {
        .port = ip_port(bound),
        .players = hub->count[COUNT_PLAYERS],
        .phase = room ? room->phase : PHASE_LOBBY,
        .locked = hub->config.password != NULL,
    };

    memcpy(advert.id, beacon->id, sizeof advert.id);
    text_copy(advert.title, sizeof advert.title, hub->config.title);
    if (!ip_is_wildcard(bound))
        text_copy(advert.address, sizeof advert.address, ip_name(bound).text);
    list_rooms(&advert, hub);
    return advert;
}

static bool may_answer(struct beacon *beacon, const struct sockaddr_in *sender, uint64_t now)
{
    struct meter *own = &beacon->senders[ntohl(sender->sin_addr.s_addr) & 0xff];

    return meter_take(own, now, ANSWERS_TO_ONE, ANSWERS_TO_ONE, 1) &&
           meter_take(&beacon->all, now, ANSWERS_A_SECOND, ANSWERS_A_SECOND, 1) &&
           ip_is_neighbour(sender, &beacon->game);
}

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    static char bytes[READ_BYTES];

    (void)handle, (void)suggested;
    *buffer = uv_buf_init(bytes, sizeof bytes);
}

static void on_query(uv_udp_t *udp, ssize_t len, const uv_buf_t *query,
                     const struct sockaddr *sender, unsigned flags)
{
    struct beacon *beacon = OWNER(udp, struct beacon, udp);
    const struct hub *hub = loop_enter(udp->loop);
    struct payload answer;

    if (len <= 0 || !sender || flags & UV_UDP_PARTIAL ||
        !discovery_read_query((struct span){ query->base, (size_t)len }) ||
        !may_answer(beacon, (const struct sockaddr_in *)sender, hub_now(hub)))
        return;

    struct advert advert = advert_of(beacon, hub);
    discovery_write_advert(&answer, &advert);
    uv_buf_t bytes = uv_buf_init(answer.text, (unsigned)answer.len);
    /* An answer that is longer than its query would repay someone who forges a sender. */
    if (answer.len <= (size_t)len)
        uv_udp_try_send(udp, &bytes, 1, sender);
}

void beacon_open(struct beacon *beacon, uv_loop_t *loop, const union ip *game,
                 const struct identity *identity)
{
    struct sockaddr_in address;

    beacon->game = *game;
    /* A server on loopback listens where only this machine's own searches arrive. */
    uv_ip4_addr(ip_is_loopback(&beacon->game) ? "127.255.255.255" : "0.0.0.0", DISCOVERY_PORT,
                &address);
    /* So a client that has lost this server knows which answers are worth asking for a proof. */
    memcpy(beacon->id, identity_key(identity).bytes, sizeof beacon->id);
    uv_udp_init(loop, &beacon->udp);

    int error = uv_udp_bind(&beacon->udp, (struct sockaddr *)&address, UV_UDP_REUSEADDR);
    if (!error)
        error = uv_udp_recv_start(&beacon->udp, lend_buffer, on_query);
    if (error)
        log_write(&loop_enter(loop)->log, "server",
                  "UDP port %d: %s; players will have to type the address", DISCOVERY_PORT,
                  uv_strerror(error));
}

void beacon_close(struct beacon *beacon)
{
    if (beacon->udp.loop)
        uv_close((uv_handle_t *)&beacon->udp, NULL);
}
