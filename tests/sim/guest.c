#include "tests/sim/guest.h"

static struct guest *guest_of(struct client *client)
{
    return OWNER(client, struct guest, client);
}

static void dial(struct client *client)
{
    guest_of(client)->dials++;
}

static void send_bytes(struct client *client, const char *bytes, size_t len)
{
    struct guest *guest = guest_of(client);

    if (guest->cut_off)
        return;
    if (guest->on_send)
        guest->on_send(guest->peer, (struct span){ bytes, len });
    peer_write(guest->peer, (struct span){ bytes, len });
}

static void hang_up(struct client *client)
{
    struct guest *guest = guest_of(client);

    if (guest->peer && !guest->cut_off)
        peer_drop(guest->peer);
    guest->peer = NULL;
}

void guest_start(struct guest *guest, struct client_config config)
{
    static const struct client_io io = { dial, send_bytes, hang_up };
    client_start(&guest->client, &config, &io);
}

bool guest_turn(struct guest *guest)
{
    struct client *client = &guest->client;
    struct peer *peer = guest->cut_off ? NULL : guest->peer;
    uint64_t now = hub_now(&sim.hub);
    bool busy = true;

    if (client->state == CLIENT_DIALLING && guest->cut_off) {
        client_lost(client, "No route", now);
    } else if (client->state == CLIENT_DIALLING) {
        guest->peer = sim_connect("192.0.2.7");
        client_connected(client, now);
    } else if (peer && peer->taken < peer->received.len) {
        size_t len = MIN(peer->received.len - peer->taken, sim.read_bytes * 16);
        peer->taken += len;
        client_input(client, peer->received.bytes + peer->taken - len, len, now);
    } else if (peer && peer->closed) {
        client_lost(client, "Closed", now);
    } else {
        busy = now >= client->deadline_ms;
        client_tick(client, now);
    }
    controls_review(&guest->controls, client);
    if (client->config.bot)
        bot_think(&guest->bot, client, now);
    return busy;
}

void guest_run_ms(struct guest *guest, uint64_t ms)
{
    for (uint64_t until_ms = hub_now(&sim.hub) + ms;; sim_advance_ms(10)) {
        do
            sim_settle();
        while (guest_turn(guest) || (guest->peer && guest->peer->read_from &&
                                     guest->peer->session && guest->peer->unread.len));
        if (hub_now(&sim.hub) >= until_ms)
            return;
    }
}
