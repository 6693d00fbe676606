#include "client/system/finder.h"

#include <string.h>

#include "client/system/fail.h"

/* Wi-Fi loses broadcasts, so the first rounds come quickly. */
enum { QUICK_ROUNDS = 3, QUICK_MS = 250, SLOW_MS = 1000, MOVED_MS = 1500, FORGET_MS = 3500 };

static struct finder finder;

/* 255.255.255.255 would leave by one interface only, and by none without a default route. */
void finder_ask(uv_udp_t *udp)
{
    uv_interface_address_t *interfaces;
    struct payload query;
    int count;

    if (uv_interface_addresses(&interfaces, &count) != 0)
        return;
    discovery_write_query(&query);
    for (int i = 0; i < count; i++) {
        struct sockaddr_in to = interfaces[i].address.address4;
        if (to.sin_family != AF_INET)
            continue;
        to.sin_addr.s_addr |= ~interfaces[i].netmask.netmask4.sin_addr.s_addr;
        to.sin_port = htons(DISCOVERY_PORT);
        uv_udp_try_send(udp, &(uv_buf_t){ query.text, query.len }, 1, (struct sockaddr *)&to);
    }
    uv_free_interface_addresses(interfaces, count);
}

static void on_round(uv_timer_t *timer)
{
    size_t kept = 0;

    for (size_t i = 0; i < finder.count; i++)
        if (uv_now(timer->loop) < finder.servers[i].heard_ms + FORGET_MS)
            finder.servers[kept++] = finder.servers[i];
    finder.count = kept;
    finder_ask(&finder.udp);
    uv_timer_start(timer, on_round, ++finder.rounds <= QUICK_ROUNDS ? QUICK_MS : SLOW_MS, 0);
    finder.on_news();
}

static void on_allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    static char bytes[PAYLOAD_MAX + 1];

    (void)handle;
    (void)suggested;
    *buffer = (uv_buf_t){ bytes, sizeof bytes };
}

int finder_listen(uv_udp_t *udp, uv_udp_recv_cb on_answer)
{
    struct sockaddr_in any = { .sin_family = AF_INET };
    int error = uv_udp_bind(udp, (struct sockaddr *)&any, 0);

    if (!error)
        error = uv_udp_set_broadcast(udp, 1);
    return error ? error : uv_udp_recv_start(udp, on_allocate, on_answer);
}

bool finder_read(struct found *found, ssize_t len, const uv_buf_t *answer,
                 const struct sockaddr *sender, unsigned flags)
{
    struct address *address = &found->address;

    if (len <= 0 || !sender || flags & UV_UDP_PARTIAL ||
        !discovery_read_advert((struct span){ answer->base, (size_t)len }, &found->advert))
        return false;
    address->port = found->advert.port;
    if (*found->advert.address)
        text_copy(address->host, sizeof address->host, found->advert.address);
    else
        uv_ip4_name((const struct sockaddr_in *)sender, address->host, sizeof address->host);
    return true;
}

static void on_answer(uv_udp_t *udp, ssize_t len, const uv_buf_t *answer,
                      const struct sockaddr *sender, unsigned flags)
{
    struct found heard = { .heard_ms = uv_now(udp->loop) }, *place = finder.servers;

    if (!finder_read(&heard, len, answer, sender, flags))
        return;
    while (place < finder.servers + finder.count &&
           memcmp(place->advert.id, heard.advert.id, sizeof heard.advert.id) != 0)
        place++;
    if (place == finder.servers + FOUND_MAX)
        return;
    /* Of two ways to one server the first is kept until it falls silent. Only loopback is better:
     * it is how the host itself came in. */
    if (place == finder.servers + finder.count)
        finder.count++;
    else if (!address_equal(&heard.address, &place->address) &&
             !address_is_loopback(&heard.address) && heard.heard_ms < place->heard_ms + MOVED_MS)
        return;
    *place = heard;
    finder.on_news();
}

void finder_start(void (*on_news)(void))
{
    int error;

    finder.on_news = on_news;
    if (finder.rounds)
        return;
    uv_udp_init(uv_default_loop(), &finder.udp);
    uv_timer_init(uv_default_loop(), &finder.timer);
    if ((error = finder_listen(&finder.udp, on_answer)))
        fail(STATUS_FAILED, "cannot search the LAN (%s); type the address: %s join ADDRESS",
             uv_strerror(error), own_command());
    uv_timer_start(&finder.timer, on_round, 0, 0);
}

void finder_stop(void)
{
    uv_close((uv_handle_t *)&finder.udp, NULL);
    uv_close((uv_handle_t *)&finder.timer, NULL);
}

bool finder_has_looked(void)
{
    return finder.rounds > QUICK_ROUNDS;
}

static void stop_when_looked(void)
{
    if (finder_has_looked())
        uv_stop(uv_default_loop());
}

const struct finder *finder_search(void)
{
    finder_start(stop_when_looked);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    if (!finder.count)
        fail(STATUS_FAILED, "no race was found: " NOTHING_FOUND, own_command());
    return &finder;
}

static size_t listings_of(const struct found *server, bool by_room)
{
    return 1 + (by_room ? server->advert.room_count : 0);
}

/* A usual room that is empty comes after the others, so that Enter does not put a guest alone. */
static struct listing describe(const struct found *server, size_t index, size_t count)
{
    const struct advert *advert = &server->advert;
    struct listing listing = { server, { DEFAULT_ROOM, advert->players, advert->phase } };
    struct advert_room *room = &listing.room;

    for (size_t i = 0; i + 1 < count; i++)
        room->players -= MIN(advert->rooms[i].players, room->players);

    size_t usual = room->players ? 0 : count - 1;
    if (index == usual) {
        text_copy(listing.title, sizeof listing.title, advert->title);
    } else {
        *room = advert->rooms[index - (index > usual)];
        text_format(listing.title, sizeof listing.title, "%s --room %s", advert->title, room->name);
    }
    text_format(listing.figures, sizeof listing.figures, "%3u player%s  %-9s  %-6s", room->players,
                room->players == 1 ? " " : "s", phase_words[room->phase],
                advert->locked ? "locked" : "open");
    return listing;
}

struct listing finder_listing(size_t index, bool by_room)
{
    for (const struct found *server = finder.servers; server < finder.servers + finder.count;
         server++) {
        size_t count = listings_of(server, by_room);
        if (index < count)
            return describe(server, index, count);
        index -= count;
    }
    return (struct listing){ NULL };
}

size_t finder_listing_count(bool by_room)
{
    size_t count = 0;

    for (size_t i = 0; i < finder.count; i++)
        count += listings_of(&finder.servers[i], by_room);
    return count;
}
