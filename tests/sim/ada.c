#include "tests/sim/ada.h"

#include "client/model/view.h"

struct guest ada;
const struct view *const view = &ada.client.view;

static struct buffer said;

static void note(struct peer *peer, struct span frame)
{
    (void)peer;
    append(&said, frame);
}

unsigned has_said(const char *text)
{
    return said.len ? count_in(said.bytes, text) : 0;
}

void waits(uint64_t ms)
{
    guest_run_ms(&ada, ms);
}

void arrives(struct client_config config)
{
    guest_fini(&ada);
    buffer_fini(&said);
    ada = (struct guest){ .bot = ada.bot, .on_send = note };
    config.room = DEFAULT_ROOM;
    config.feed_rows = 10;
    config.patience_ms = 60000;
    guest_start(&ada, config);
    waits(0);
}

void joins(void)
{
    arrives((struct client_config){ "ada", .follows_evening = true, .away_when_silent = true });
}

void presses(const char *keys)
{
    for (; *keys; keys++) {
        controls_press(&ada.controls, &ada.client, *keys, hub_now(&sim.hub));
        controls_update(&ada.controls, &ada.client);
        waits(0);
    }
}

void races(void)
{
    joins();
    presses("\n");
    assert_true(view_in_play(view));
}

struct peer *joins_bob(void)
{
    struct peer *bob = seated("JOIN bob");

    joins();
    return bob;
}

struct peer *races_bob(void)
{
    struct peer *bob = joins_bob();

    start_race(bob);
    waits(0);
    return bob;
}

enum page her_page(void)
{
    return controls_page(&ada.controls, view);
}

void is_told(const char *payload)
{
    view_apply(&ada.client.view, message_of(payload), hub_now(&sim.hub));
}
