#include "server/net/public_address.h"

#include <string.h>
#include <strings.h>

#include "server/state/room.h"
#include "server/tell/tell.h"

enum { WATCH_MS = 2000 };

static size_t position_of(const struct networks *networks, const char *address)
{
    size_t position = 0;

    while (position < networks->count && strcmp(networks->addresses[position].text, address) != 0)
        position++;
    return position;
}

/* The position of the address that is on show. */
static size_t shown(const struct public_address *public_address)
{
    size_t position = position_of(&public_address->networks, public_address->chosen.text);

    return position < public_address->networks.count ? position : 0;
}

static void look_around(struct public_address *public_address)
{
    struct networks now = networks_list(&public_address->game);

    public_address->changed |= now.count != public_address->networks.count;
    for (size_t i = 0; i < now.count; i++)
        public_address->changed |=
            position_of(&public_address->networks, now.addresses[i].text) != i;
    public_address->networks = now;
}

static void tell_again(struct connection *connection)
{
    struct session *session = &connection->session;
    const struct io *io = session->all->io;
    struct payload message;

    if (!connection->told || session->state != SESSION_OPEN)
        return;
    if (connection->told & TOLD_ADDRESS) {
        payload_start(&message, "ADDRESS");
        io->locator->describe(io->locator, session, &message);
        tell(session, &message);
    }
    payload_start(&message, "INVITE");
    if (connection->told & TOLD_INVITE &&
        io->inviter->describe(io->inviter, session, session->seat->room->name, &message))
        tell(session, &message);
    tell_done(session);
}

static void tell_followers(const struct hub *hub)
{
    for (size_t i = 0; i < tree_count(&hub->rooms); i++) {
        struct room *room = OWNER(tree_at(&hub->rooms, i), struct room, by_name);
        LIST_EACH (link, &room->readers)
            tell_again(connection_of(OWNER(link, struct session, place)));
    }
}

static void on_watch(uv_timer_t *timer)
{
    struct public_address *public_address = OWNER(timer, struct public_address, watch);
    const struct hub *hub = loop_enter(timer->loop);

    look_around(public_address);
    public_address->changed |= public_address->was_reached != hub->sessions.reached;
    public_address->was_reached = hub->sessions.reached;
    if (public_address->changed)
        tell_followers(hub);
    public_address->changed = false;
    if (!hub->sessions.open_count)
        uv_timer_stop(timer);
}

struct ip_text public_address_for(struct public_address *public_address, struct connection *asker,
                                  enum told told)
{
    union ip used = ip_local(asker->fd);

    if (!ip_is_loopback(&used))
        return ip_name(&used);
    if (!uv_is_active((uv_handle_t *)&public_address->watch)) {
        look_around(public_address);
        public_address->changed = false;
        uv_timer_start(&public_address->watch, on_watch, WATCH_MS, WATCH_MS);
    }
    asker->told |= (uint8_t)told;
    return public_address->networks.addresses[shown(public_address)];
}

static bool is_on_this_machine(const struct connection *connection)
{
    union ip used = ip_local(connection->fd);

    return ip_is_loopback(&used) && !connection->relayed;
}

/* The addresses from `first` to before `end`, but for the one on show. */
static void list_others(const struct public_address *public_address, size_t first, size_t end,
                        const char *key, struct payload *out)
{
    char list[sizeof public_address->networks.addresses] = "";
    size_t len = 0;

    for (size_t i = first; i < end; i++)
        if (i != shown(public_address))
            len += (size_t)snprintf(list + len, sizeof list - len, ",%s",
                                    public_address->networks.addresses[i].text);
    if (len)
        payload_word(out, key, list + 1);
}

static void describe(struct locator *locator, struct session *session, struct payload *out)
{
    struct public_address *public_address = OWNER(locator, struct public_address, locator);
    const struct networks *networks = &public_address->networks;
    struct connection *asker = connection_of(session);

    payload_word(out, "address", public_address_for(public_address, asker, TOLD_ADDRESS).text);
    payload_number(out, "port", ip_port(&public_address->game));
    if (!is_on_this_machine(asker))
        return;
    payload_mark(out, "unreached",
                 !session->all->reached && !ip_is_loopback(&public_address->game));
    list_others(public_address, 0, networks->likely, "also", out);
    list_others(public_address, networks->likely, networks->count, "unlikely", out);
}

static const char *choose(struct locator *locator, struct session *session, const char *address)
{
    struct public_address *public_address = OWNER(locator, struct public_address, locator);
    const struct networks *networks = &public_address->networks;

    if (!is_on_this_machine(connection_of(session)))
        return "only someone on the server's own machine can choose its address";
    look_around(public_address);

    bool next = strcasecmp(address, "next") == 0;
    size_t position =
        next ? (shown(public_address) + 1) % networks->count : position_of(networks, address);
    if (position == networks->count)
        return "the server is not at that address; ADDRESS lists those that it has";
    public_address->chosen = networks->addresses[position];
    public_address->changed = true;
    uv_timer_start(&public_address->watch, on_watch, 0, WATCH_MS);
    return NULL;
}

static void prove(struct locator *locator, struct session *session,
                  const struct challenge *challenge, struct payload *out)
{
    union ip used = ip_local(connection_of(session)->fd);
    struct ip_text host = ip_name(&used);
    struct challenge here = *challenge;

    here.host = host.text;
    here.port = ip_port(&used);
    proof_write(out, OWNER(locator, struct public_address, locator)->identity, &here);
}

void public_address_init(struct public_address *public_address, uv_loop_t *loop,
                         const union ip *game, const struct identity *identity)
{
    *public_address = (struct public_address){
        .locator = { describe, choose, prove },
        .identity = identity,
        .game = *game,
        .networks = networks_list(game),
    };
    uv_timer_init(loop, &public_address->watch);
    uv_unref((uv_handle_t *)&public_address->watch);
}
