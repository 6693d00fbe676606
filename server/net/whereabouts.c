#include "server/net/whereabouts.h"

#include <string.h>

#include "server/state/seat.h"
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
static size_t shown(const struct whereabouts *whereabouts)
{
    size_t position = position_of(&whereabouts->networks, whereabouts->chosen.text);

    return position < whereabouts->networks.count ? position : 0;
}

static void look_around(struct whereabouts *whereabouts)
{
    struct networks now = networks_list(&whereabouts->game);

    whereabouts->changed |= now.count != whereabouts->networks.count;
    for (size_t i = 0; i < now.count; i++)
        whereabouts->changed |= position_of(&whereabouts->networks, now.addresses[i].text) != i;
    whereabouts->networks = now;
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
    struct whereabouts *whereabouts = OWNER(timer, struct whereabouts, watch);
    const struct hub *hub = loop_enter(timer->loop);

    look_around(whereabouts);
    whereabouts->changed |= whereabouts->was_reached != hub->sessions.reached;
    whereabouts->was_reached = hub->sessions.reached;
    if (whereabouts->changed)
        tell_followers(hub);
    whereabouts->changed = false;
    if (!hub->sessions.open_count)
        uv_timer_stop(timer);
}

struct ip_text whereabouts_for(struct whereabouts *whereabouts, struct connection *asker,
                               enum told told)
{
    union ip used = ip_local(asker->fd);

    if (!ip_is_loopback(&used))
        return ip_name(&used);
    if (!uv_is_active((uv_handle_t *)&whereabouts->watch)) {
        look_around(whereabouts);
        whereabouts->changed = false;
        uv_timer_start(&whereabouts->watch, on_watch, WATCH_MS, WATCH_MS);
    }
    asker->told |= (uint8_t)told;
    return whereabouts->networks.addresses[shown(whereabouts)];
}

static bool is_on_this_machine(const struct connection *connection)
{
    union ip used = ip_local(connection->fd);

    return ip_is_loopback(&used) && !connection->relayed;
}

/* The addresses from `first` to before `end`, but for the one on show. */
static void list_others(const struct whereabouts *whereabouts, size_t first, size_t end,
                        const char *key, struct payload *out)
{
    char list[sizeof whereabouts->networks.addresses] = "";
    size_t len = 0;

    for (size_t i = first; i < end; i++)
        if (i != shown(whereabouts))
            len += (size_t)snprintf(list + len, sizeof list - len, ",%s",
                                    whereabouts->networks.addresses[i].text);
    if (len)
        payload_word(out, key, list + 1);
}

static void describe(struct locator *locator, struct session *session, struct payload *out)
{
    struct whereabouts *whereabouts = OWNER(locator, struct whereabouts, locator);
    const struct networks *networks = &whereabouts->networks;
    struct connection *asker = connection_of(session);

    payload_word(out, "address", whereabouts_for(whereabouts, asker, TOLD_ADDRESS).text);
    payload_number(out, "port", ip_port(&whereabouts->game));
    if (!is_on_this_machine(asker))
        return;
    payload_mark(out, "unreached", !session->all->reached && !ip_is_loopback(&whereabouts->game));
    list_others(whereabouts, 0, networks->likely, "also", out);
    list_others(whereabouts, networks->likely, networks->count, "unlikely", out);
}

static const char *choose(struct locator *locator, struct session *session, const char *address)
{
    struct whereabouts *whereabouts = OWNER(locator, struct whereabouts, locator);
    const struct networks *networks = &whereabouts->networks;

    if (!is_on_this_machine(connection_of(session)))
        return "only someone on the server's own machine can choose its address";
    look_around(whereabouts);

    bool next = text_choice(address, (const char *[]){ "next", NULL }) == 0;
    size_t position =
        next ? (shown(whereabouts) + 1) % networks->count : position_of(networks, address);
    if (position == networks->count)
        return "the server is not at that address; ADDRESS lists those that it has";
    whereabouts->chosen = networks->addresses[position];
    whereabouts->changed = true;
    uv_timer_start(&whereabouts->watch, on_watch, 0, WATCH_MS);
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
    proof_write(out, OWNER(locator, struct whereabouts, locator)->identity, &here);
}

void whereabouts_init(struct whereabouts *whereabouts, uv_loop_t *loop, const union ip *game,
                      const struct identity *identity)
{
    *whereabouts = (struct whereabouts){
        .locator = { describe, choose, prove },
        .identity = identity,
        .game = *game,
        .networks = networks_list(game),
    };
    uv_timer_init(loop, &whereabouts->watch);
    uv_unref((uv_handle_t *)&whereabouts->watch);
}
