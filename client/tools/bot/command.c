/* race2048 bot: any number of bots on one loop, each with a link of its own. */
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/system/fail.h"
#include "client/system/finder.h"
#include "client/system/link.h"
#include "client/tools/bot/bot.h"
#include "client/tools/tools.h"
#include "proto/sentences.h"

enum {
    PATIENCE_MS = 60000,
    SERVER_GONE_MS = 1000,
    FLAT_OUT = 1500 * 1000, /* moves in 1,000 s that stay under a server's usual --max-rate */
};

struct linked_bot {
    struct link link;
    struct bot bot;
    bool done;
};

static struct {
    struct linked_bot *all;
    uint32_t count, done;
    uint32_t results_told;
    const struct link *failed;
} bots;

static void tell_result_once(const struct view *view)
{
    if (view->races_ended <= bots.results_told)
        return;
    bots.results_told = view->races_ended;
    puts(sentence_result(&view->result.winner, view->result.reason).text);
    fflush(stdout);
}

/* Nobody is there to stop a follower whose server has gone for good, which a refusal shows. Any
 * other trouble may be a blip, and is waited out for as long as the seat is kept. */
static uint64_t patience_of_follower(const struct link *link)
{
    if (link->error == UV_ECONNREFUSED)
        return SERVER_GONE_MS;
    return MAX(PATIENCE_MS, link->client.view.grace_ms);
}

static uint64_t on_news(struct link *link, uint64_t now_ms)
{
    struct linked_bot *one = OWNER(link, struct linked_bot, link);
    struct client *client = &link->client;

    tell_result_once(&client->view);
    if (one->bot.follows)
        client->config.patience_ms = patience_of_follower(link);
    if (client->state != CLIENT_DONE && client->state != CLIENT_NEEDS_PASSWORD)
        return bot_think(&one->bot, client, now_ms);
    if (!one->done)
        bots.done++;
    one->done = true;
    if (*client->trouble)
        bots.failed = link;
    if (bots.done == bots.count || (*client->trouble && !client_was_seated(client)))
        uv_stop(uv_default_loop());
    return NEVER;
}

static void on_signal(uv_signal_t *signal, int number)
{
    (void)number;
    for (struct linked_bot *one = bots.all; one < bots.all + bots.count; one++) {
        client_quit(&one->link.client, uv_now(signal->loop));
        link_update(&one->link);
    }
}

static struct address the_only_server(void)
{
    const struct finder *finder = finder_search();

    if (finder->count > 1)
        fail(STATUS_FAILED,
             "%zu races were found; give one of the addresses that race2048 list prints",
             finder->count);
    finder_stop();
    return finder->servers[0].address;
}

static void start_bot(struct linked_bot *one, const char *name, const struct addrinfo *candidates,
                      const struct options *options)
{
    /* Only a follower cares what the others do. */
    struct client_config config = {
        .name = name,
        .room = options->room,
        .password = options->password,
        .bot = true,
        .feed_ms = options->follow ? 250 : 1000,
        .feed_rows = options->follow ? TABLE_TOP_ROWS : 0,
        .patience_ms = PATIENCE_MS,
    };

    one->bot = (struct bot){
        .skill = (enum skill)text_choice(options->skill, skill_words),
        .moves_per_1000_s = options->moves_per_1000_s ? options->moves_per_1000_s : FLAT_OUT,
        .races = options->races,
        .follows = options->follow,
        .chance = randombytes_random(),
    };
    one->link.on_news = on_news;
    one->link.keeps_token = options->follow; /* for when its host starts over */
    link_start(&one->link, candidates, &config);
}

int cmd_bot(struct options *options)
{
    static uv_signal_t signals[2];

    if (text_choice(options->skill, skill_words) < 0)
        fail(STATUS_USAGE, "--skill: give one of easy|normal|hard");

    struct address address = options->address.port ? options->address : the_only_server();
    struct addrinfo *candidates = link_resolve(&address);

    bots.count = options->count;
    if (!(bots.all = calloc(bots.count, sizeof *bots.all)))
        fail(STATUS_FAILED, "there is no memory for %u bots; give a lower --count", bots.count);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        uv_signal_init(uv_default_loop(), &signals[i]);
        uv_signal_start(&signals[i], on_signal, i ? SIGINT : SIGTERM);
    }
    for (size_t i = 0; i < bots.count; i++)
        start_bot(&bots.all[i], options->named ? options->name : name_of_bot(i), candidates,
                  options);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    uv_freeaddrinfo(candidates);
    if (bots.failed)
        link_fail(bots.failed, &address);
    return 0;
}
