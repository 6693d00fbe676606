/* Solo or ghosts on a private server, for flags that only a server can honour, such as --web.
 *
 * It is an ordinary race, which starts by itself. Ghosts take seats as bots would. The server
 * records in a folder of playing/, so the search for a kept game archives what it leaves there. */
#include <string.h>

#include "client/commands/commands.h"
#include "client/system/fail.h"
#include "client/system/launch.h"
#include "client/tools/solo/game.h"

enum { FEED_MS = 60000 }; /* a ghost has no use for standings */

static struct ghosts *ghosts;
static struct link links[GHOSTS_MAX];
static struct addrinfo *server;

/* The ghosts come once the user has a seat, who is thus the host. */
static void open_race(struct client *client)
{
    static bool joined, started;
    size_t count = ghosts ? ghosts->count : 0;

    for (size_t i = 0; i < count; i++) {
        if (!joined)
            link_start(&links[i], server,
                       &(struct client_config){ ghosts->each[i].racer.name, client->config.room,
                                                client->config.password, .bot = true,
                                                .feed_ms = FEED_MS, .feed_rows = 1 });
        if (*links[i].client.trouble)
            fail(STATUS_FAILED, "a ghost has no seat (%s); try without server flags",
                 links[i].client.trouble);
    }
    joined = true;
    if (!started && client->view.table.players > count) {
        started = true;
        client_command(client, TAG_OTHER, "START");
    }
}

static void act_out(const struct event *event)
{
    struct link *link = &links[OWNER(event->racer, struct ghost, racer) - ghosts->each];

    if (event->kind == EVENT_MOVE)
        client_command(&link->client, TAG_QUIET, "MOVE %s", direction_words[event->direction]);
    else
        client_command(&link->client, TAG_QUIET, "%s", event_words[event->kind]);
    link_update(link);
}

static uint64_t on_news(struct client *client, uint64_t now_ms)
{
    const struct view *view = &client->view;
    struct event event;

    if (client->state == CLIENT_SEATED)
        open_race(client);
    if (ghosts && view->phase != PHASE_RACING)
        ghosts->next = 0;
    if (!ghosts || view->phase != PHASE_RACING || view->paused)
        return NEVER;
    while (ghosts_next(ghosts, view_clock_ms(view, now_ms), &event))
        act_out(&event);
    return event.ms == NEVER ? NEVER : view->go_ms + event.ms;
}

static uint64_t on_ghost_news(struct link *link, uint64_t now_ms)
{
    (void)link;
    (void)now_ms;
    return NEVER;
}

static struct address launch(const struct solo_game *game, const struct options *options)
{
    const struct asked_rules *asked = &game->asked;
    const struct rules *rules = &asked->rules;
    static const char *const names[] = { "size",       "target", "lives",
                                         "time-limit", "finish", "countdown" };
    const uint32_t values[] = { rules->size,         rules->target,   rules->lives,
                                rules->time_limit_s, rules->finish_s, asked->countdown_ms / 1000 };
    const char *flags[COUNT_OF(names) + 8] = { "--title", game->ghosts ? "ghosts" : "solo",
                                               "--max-rate=0", "--grace=1" };
    char numbers[COUNT_OF(names)][32];
    struct payload start;
    size_t count = 4;

    for (size_t i = 0; i < COUNT_OF(names); i++)
        flags[count++] = text_format(numbers[i], sizeof numbers[i], "--%s=%u", names[i], values[i]);
    if (rules->start.size) {
        payload_start(&start, "");
        payload_board(&start, "--start", &rules->start);
        flags[count++] = strchr(start.text, '-');
    }
    flags[count++] = asked->seed ? "--seed" : NULL;
    flags[count] = asked->seed;
    return launch_private_server(flags, options);
}

int solo_game_serve(struct solo_game *game)
{
    struct options for_server = *game->options, for_seat = *game->options;

    ghosts = game->ghosts;
    for (size_t i = 0; i < COUNT_OF(links); i++)
        links[i].on_news = on_ghost_news;
    game->file.rules = game->asked.rules;
    if (game_file_make_folder(&game->file, !ghosts) == 0) {
        for_server.records = game->file.folder.text;
        for_seat.records = game->records.text;
    }

    struct live_setup setup = { launch(game, &for_server), .private = true, .on_news = on_news };
    server = link_resolve(&setup.address);

    int status = live_run(&setup, &for_seat);
    launch_end_private_server();
    game_file_close(&game->file, true);
    game_file_find(&game->file, &game->asked, game->records.text);
    game_file_close(&game->file, true);
    uv_freeaddrinfo(server);
    return status;
}
