#include "tests/sim/guest.h"

static struct guest *guest_of(struct client *client)
{
    return OWNER(client, struct guest, client);
}

static void dial(struct client *client)
{
    guest_of(client)->dials++;
}

/* Returns whether there was anything to deliver. */
static bool deliver(struct guest *guest)
{
    struct span rest = { guest->outbox.bytes, guest->outbox.len };

    if (!rest.len || guest->cut_off || guest->speaks_late)
        return false;
    while (rest.len) {
        const char *end = memchr(rest.bytes, '\n', rest.len);
        struct span frame = { rest.bytes, (size_t)(end - rest.bytes) + 1 };

        if (guest->on_send)
            guest->on_send(guest->peer, frame);
        peer_write(guest->peer, frame);
        span_skip(&rest, frame.len);
    }
    buffer_fini(&guest->outbox);
    return true;
}

static void send_bytes(struct client *client, const char *bytes, size_t len)
{
    struct guest *guest = guest_of(client);

    assert_true(buffer_append(&guest->outbox, bytes, len));
    deliver(guest);
}

static void hang_up(struct client *client)
{
    struct guest *guest = guest_of(client);

    if (guest->peer && !guest->cut_off)
        peer_drop(guest->peer);
    guest->peer = NULL;
    buffer_fini(&guest->outbox);
}

/* Whether `after` can follow `before` on a screen without anything being taken back. */
static bool follows(const struct game *before, const struct game *after)
{
    if (after->life != before->life)
        return after->life > before->life;
    return after->moves > before->moves || game_equal(before, after);
}

/* Where moves are shown ahead, the server's word must change nothing on the screen: it may only let
 * keys be shown that were waiting. So a move that is lost or doubled shows here. */
static void hear(struct guest *guest, struct span bytes, uint64_t now_ms)
{
    const struct view *view = &guest->client.view;
    const struct prediction *prediction = &view->prediction;

    while (bytes.len && guest->peer) {
        const char *end = memchr(bytes.bytes, '\n', bytes.len);
        size_t len = end ? (size_t)(end - bytes.bytes) + 1 : bytes.len;
        struct game before = view->game;
        /* Moves that a stall held back from the last race land on this one's board, unshown. */
        bool was_ahead = prediction->dealt && view_can_move(view) && !view->new_seat &&
                         !prediction->void_answers;
        /* A stuck board may have a retry on its way that the client itself has forgotten. */
        bool all_shown =
            view->state != RACER_STUCK &&
            prediction->steps.len == prediction->known * sizeof(struct prediction_step);

        client_input(&guest->client, bytes.bytes, len, now_ms);
        span_skip(&bytes, len);
        if (was_ahead && view_can_move(view) &&
            !(all_shown ? game_equal(&before, &view->game) : follows(&before, &view->game)))
            guest->corrections++;
    }
}

void guest_start(struct guest *guest, struct client_config config)
{
    static const struct client_io io = { dial, send_bytes, hang_up };
    client_start(&guest->client, &config, &io);
}

void guest_fini(struct guest *guest)
{
    client_fini(&guest->client);
    buffer_fini(&guest->outbox);
}

bool guest_turn(struct guest *guest)
{
    struct client *client = &guest->client;
    struct peer *peer = guest->cut_off || guest->hears_late ? NULL : guest->peer;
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
        hear(guest, (struct span){ peer->received.bytes + peer->taken - len, len }, now);
    } else if (peer && peer->closed) {
        client_lost(client, "Closed", now);
    } else {
        busy = deliver(guest) || now >= client->deadline_ms;
        client_tick(client, now);
    }
    controls_update(&guest->controls, client);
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
