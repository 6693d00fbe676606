/* A seat on the screen, from dialling to the last word on the restored terminal.
 *
 * It ties together a link, which drives the client; the controls, which turn keys into its
 * commands; and the screen, which is drawn from its view. Those do no I/O, so whatever they want of
 * this machine (a bot, a review, a file) is left in a field, and done here after each piece of
 * news. */
#include "client/commands/commands.h"

#include <stdio.h>
#include <string.h>

#include "client/screen/cues.h"
#include "client/screen/screen.h"
#include "client/system/fail.h"
#include "client/system/launch.h"
#include "client/system/preferences.h"
#include "client/system/record_copy.h"
#include "client/system/summary.h"
#include "client/system/terminal.h"

enum { FEED_MS = 100, PATIENCE_MS = 10 * 60 * 1000 };

struct live {
    struct live_setup setup;
    struct link link;
    struct server_info server_info;
    struct controls controls;
    struct scene scene;
    const struct tools *tools;
    struct path copy;              /* of the last record that was fetched */
    char name[NAME_BYTES_MAX + 1]; /* after a change of name */
    uint32_t bots_added;
    enum moment moment;
    bool cut_off; /* the link is down, or was when the user quit */
};

static void add_bots(struct live *live, uint32_t count, uint64_t now_ms)
{
    struct client *client = &live->link.client;
    char digits[DIGITS_MAX + 1], text[NOTICE_SIZE];
    const char *flags[] = { "--count", text_format(digits, sizeof digits, "%u", count),
                            count == 1 ? "--name" : NULL, name_of_bot(live->bots_added), NULL };
    const char *fault =
        live->bots_added >= BOTS_MAX
            ? "that is as many as one host can add"
            : launch_bots(&live->link.peer, client->view.room, client->config.password, flags);

    live->bots_added += count;
    if (fault)
        view_notify(&client->view, text_format(text, sizeof text, "No bot: %s", fault), now_ms);
}

/* Keeps a record that has been fetched, and notes for the screen what became of it. */
static void keep_record(struct download *download, struct server_info *server_info,
                        struct path *path)
{
    struct span record = { download->text.bytes, download->text.len };
    const char *fault = download->fault;

    if (download->state != DOWNLOAD_WHOLE && download->state != DOWNLOAD_FAILED)
        return;
    if (download->state == DOWNLOAD_WHOLE)
        fault = record_copy_keep(download->name, record, path);
    server_info->copies += !fault;
    text_copy(server_info->copy_of, sizeof server_info->copy_of, download->name);
    if (fault)
        text_format(server_info->copy, sizeof server_info->copy, "No copy of the record: %s",
                    fault);
    else
        text_format(server_info->copy, sizeof server_info->copy, "The record is %s", path->text);
    download_fini(download);
}

static void follow_name(struct live *live)
{
    struct view *view = &live->link.client.view;

    if (!view->renamed)
        return;
    view->renamed = false;
    prefer_name(view->name);
    link_rename(&live->link, text_copy(live->name, sizeof live->name, view->name));
}

/* A host has to reach every player with the cursor, where a guest only wants the leaders. */
static void widen_feed(struct live *live)
{
    struct client *client = &live->link.client;

    if (!view_may(&client->view, "KICK") || client->config.feed_rows == TABLE_TOP_ROWS)
        return;
    client->config.feed_rows = TABLE_TOP_ROWS;
    client_ask_for_feed(client);
}

/* The way that this client came in works for its neighbours too, unless that is loopback. */
static void note_addresses(struct live *live)
{
    const struct link *link = &live->link;
    const struct server_addresses *told = &link->client.view.server_addresses;
    struct server_info *server_info = &live->server_info;

    if (link->moved)
        live->setup.address = link->peer;
    server_info->addresses[0] = live->setup.address;
    server_info->count = 1;
    if (told->count && address_is_loopback(&link->peer)) {
        server_info->count = told->count;
        memcpy(server_info->addresses, told->addresses, told->count * sizeof *told->addresses);
    } else if (told->count && strcmp(told->addresses[0].host, link->peer.host) == 0) {
        /* It may have come by the page's port, which is no use to netcat. */
        server_info->addresses[0].port = told->addresses[0].port;
    }
}

static uint64_t on_news(struct link *link, uint64_t now_ms)
{
    struct live *live = OWNER(link, struct live, link);
    struct client *client = &link->client;
    uint64_t next_ms = live->setup.on_news ? live->setup.on_news(client, now_ms) : NEVER;

    controls_update(&live->controls, client);
    if (cues_update(&live->moment, &client->view) && !live->controls.muted)
        terminal_ring();
    follow_name(live);
    widen_feed(live);
    note_addresses(live);
    record_copy_keep_amendments(&client->view.amendments);
    keep_record(&client->follow_up.download, &live->server_info, &live->copy);
    /* Nothing may hide the start of a race. */
    if (client->view.phase != PHASE_LOBBY)
        terminal_uncover();
    if (client->state == CLIENT_SEATED && live->controls.bots_wanted > live->bots_added)
        add_bots(live, live->controls.bots_wanted - live->bots_added, now_ms);
    if (client->state == CLIENT_DONE)
        terminal_finish();
    else
        live->cut_off = *client->trouble;
    terminal_touch();
    return next_ms;
}

static void open_review(struct live *live, uint64_t now_ms)
{
    struct view *view = &live->link.client.view;
    const char *folder = live->server_info.records;
    struct path record = folder ? path_in(folder, view->result.record) : live->copy;
    const char *fault = live->tools->review(view, record.text);

    live->controls.review_wanted = false;
    if (fault)
        view_notify(view, fault, now_ms);
}

static void on_press(struct scene *scene, int key, uint64_t now_ms)
{
    struct live *live = OWNER(scene, struct live, scene);
    bool was_muted = live->controls.muted;

    controls_press(&live->controls, &live->link.client, key, now_ms);
    if (live->controls.muted != was_muted)
        prefer_silence(live->controls.muted);
    if (live->controls.review_wanted)
        open_review(live, now_ms);
    link_update(&live->link);
}

/* There is no time to ask, so a board that is in play is left to come back to. So is any seat whose
 * window has closed, which may have been a slip. */
static void on_interrupt(struct scene *scene, uint64_t now_ms)
{
    struct live *live = OWNER(scene, struct live, scene);
    struct client *client = &live->link.client;

    if (!live->setup.private && (view_has_stake(&client->view) || terminal_was_lost()))
        client_step_away(client);
    else
        client_quit(client, now_ms);
    link_update(&live->link);
}

static uint64_t on_draw(struct scene *scene, struct box window, uint64_t now_ms)
{
    const struct live *live = OWNER(scene, struct live, scene);
    const struct client *client = &live->link.client;
    struct screen screen = { client, &client->view, &live->controls, &live->server_info, now_ms };

    terminal_set_title(cues_title(&client->view, now_ms).text);
    terminal_hold_mouse(view_in_play(&client->view));
    return compose_screen(&screen, window);
}

/* For someone who left a board in play without giving it up. */
static void print_way_back(const struct live *live)
{
    const struct client *client = &live->link.client;
    const struct view *view = &client->view;

    if (!view_has_stake(view) || client->seat_gone || *client->trouble)
        return;
    if (live->cut_off && live->server_info.records) {
        puts("To pick the race up, host again with the same flags within ten minutes.");
        return;
    }
    printf("Your board is kept for a while. To go back to it%s:\n  %s join %s --name "
           "\"%s\"%s\n",
           client->config.host_key ? ", give the same host key to" : "", own_command(),
           address_format(&live->setup.address).text, client->config.name,
           view_mention_room(view, " --room ").text);
}

int live_run(const struct live_setup *setup, const struct options *options)
{
    static struct live live; /* libuv holds on to its handles after this has returned */
    struct client *client = &live.link.client;
    struct client_config config = {
        .name = options->watch ? NULL : options->name,
        .room = options->room,
        .password = options->password,
        .host_key = options->host_key,
        .follows_evening = true,
        .fetches_records = !setup->private && !options->records,
        .away_when_silent = !setup->private,
        .feed_ms = FEED_MS,
        .feed_rows = options->watch ? TABLE_TOP_ROWS : 30,
        .patience_ms = setup->private ? 0 : PATIENCE_MS,
    };
    struct addrinfo *candidates = link_resolve(&setup->address);

    live.tools = options->tools;
    live.setup = *setup;
    live.scene = (struct scene){ on_press, on_draw, on_interrupt };
    live.link.on_news = on_news;
    live.link.keeps_token = !setup->private;
    live.controls.muted = prefers_silence();
    live.controls.bots_wanted = setup->bots;
    live.server_info.records = options->records;

    terminal_open("without one, play with netcat: nc ADDRESS 2048");
    if (!setup->private && options->named && !options->watch)
        prefer_name(options->name);
    link_start(&live.link, candidates, &config);
    terminal_run(&live.scene);
    uv_freeaddrinfo(candidates);
    terminal_close();

    summary_print_result(&client->view, &live.server_info);
    if (!setup->private) {
        summary_print_evening(&client->view, &live.server_info);
        print_way_back(&live);
    }
    if (*client->trouble)
        link_fail(&live.link, &live.setup.address);
    client_fini(client);
    return 0;
}
