/* race2048 bot: any number of bots on one loop, each with a link of its own. */
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/bot/bot.h"
#include "client/commands/options.h"
#include "client/system/fail.h"
#include "client/system/finder.h"
#include "client/system/link.h"

enum {
    PATIENCE_MS = 60000,
    FOLLOWER_PATIENCE_MS = 1000, /* nobody is there to stop one whose server has gone for good */
    FLAT_OUT = 1500 * 1000,      /* moves in 1,000 s that stay under a server's usual --max-rate */
};

struct member {
    struct link link;
    struct bot bot;
    bool done;
};

static struct {
    struct member *members;
    uint32_t count, done;
    uint32_t results_told;
    const struct link *failed;
} crew;

static void tell_result_once(const struct view *view)
{
    char sentence[NOTICE_SIZE];

    if (view->races_ended <= crew.results_told)
        return;
    crew.results_told = view->races_ended;
    view_tell_result(view, sentence, sizeof sentence);
    puts(sentence);
    fflush(stdout);
}

static uint64_t on_news(struct link *link, uint64_t now_ms)
{
    struct member *member = OWNER(link, struct member, link);
    struct player *player = &link->player;

    tell_result_once(&player->view);
    if (player->state != PLAYER_DONE && player->state != PLAYER_NEEDS_PASSWORD)
        return bot_think(&member->bot, player, now_ms);
    crew.done += !member->done;
    member->done = true;
    if (*player->trouble)
        crew.failed = link;
    if (crew.done == crew.count || (*player->trouble && !player->was_seated))
        uv_stop(uv_default_loop());
    return NEVER;
}

static void on_signal(uv_signal_t *signal, int number)
{
    (void)number;
    for (struct member *member = crew.members; member < crew.members + crew.count; member++) {
        player_quit(&member->link.player, uv_now(signal->loop));
        link_review(&member->link);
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

static void enlist(struct member *member, const char *name, const struct addrinfo *candidates,
                   const struct options *options)
{
    /* Only a follower cares what the others do. */
    struct wish wish = {
        .name = name,
        .room = options->room,
        .password = options->password,
        .bot = true,
        .feed_ms = options->follow ? 250 : 1000,
        .feed_rows = options->follow ? TABLE_ROWS - 1 : 0,
        .patience_ms = options->follow ? FOLLOWER_PATIENCE_MS : PATIENCE_MS,
    };

    member->bot = (struct bot){
        .skill = (enum skill)options->skill,
        .moves_per_1000_s = options->moves_per_1000_s ? options->moves_per_1000_s : FLAT_OUT,
        .races = options->races,
        .follows = options->follow,
        .chance = randombytes_random(),
    };
    member->link.on_news = on_news;
    member->link.keeps_ticket = options->follow; /* for when its host starts over */
    link_start(&member->link, candidates, &wish);
}

int cmd_bot(struct options *options)
{
    static uv_signal_t signals[2];
    struct address address = options->address.port ? options->address : the_only_server();
    struct addrinfo *candidates = link_resolve(&address);

    crew.count = options->count;
    if (!(crew.members = calloc(crew.count, sizeof *crew.members)))
        fail(STATUS_FAILED, "there is no memory for %u bots; give a lower --count", crew.count);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        uv_signal_init(uv_default_loop(), &signals[i]);
        uv_signal_start(&signals[i], on_signal, i ? SIGINT : SIGTERM);
    }
    for (size_t i = 0; i < crew.count; i++)
        enlist(&crew.members[i], options->named ? options->name : bot_name(i), candidates, options);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    uv_freeaddrinfo(candidates);
    if (crew.failed)
        link_fail(crew.failed, &address);
    return 0;
}
