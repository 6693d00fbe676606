#include "tests/sim/guest.h"

static struct guest *guest_of(struct player *player)
{
    return OWNER(player, struct guest, player);
}

static void dial(struct player *player)
{
    guest_of(player)->dials++;
}

static void send_bytes(struct player *player, const char *bytes, size_t len)
{
    struct guest *guest = guest_of(player);

    if (guest->cut_off)
        return;
    if (guest->on_send)
        guest->on_send(guest->peer, (struct span){ bytes, len });
    peer_write(guest->peer, (struct span){ bytes, len });
}

static void hang_up(struct player *player)
{
    struct guest *guest = guest_of(player);

    if (guest->peer && !guest->cut_off)
        peer_drop(guest->peer);
    guest->peer = NULL;
}

void guest_start(struct guest *guest, struct wish wish)
{
    static const struct player_io io = { dial, send_bytes, hang_up };
    player_start(&guest->player, &wish, &io);
}

bool guest_turn(struct guest *guest)
{
    struct player *player = &guest->player;
    struct peer *peer = guest->cut_off ? NULL : guest->peer;
    uint64_t now = hub_now(&sim.hub);
    bool busy = true;

    if (player->state == PLAYER_DIALLING && guest->cut_off) {
        player_lost(player, "No route", now);
    } else if (player->state == PLAYER_DIALLING) {
        guest->peer = sim_connect("192.0.2.7");
        player_connected(player, now);
    } else if (peer && peer->taken < peer->received.len) {
        size_t len = MIN(peer->received.len - peer->taken, sim.read_bytes * 16);
        peer->taken += len;
        player_input(player, peer->received.bytes + peer->taken - len, len, now);
    } else if (peer && peer->closed) {
        player_lost(player, "Closed", now);
    } else {
        busy = now >= player->deadline_ms;
        player_tick(player, now);
    }
    controls_review(&guest->controls, player);
    if (player->wish.bot)
        bot_think(&guest->bot, player, now);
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
