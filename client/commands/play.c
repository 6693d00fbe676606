#include "client/commands/play.h"

#include <stdio.h>

#include "client/bot/bot.h"
#include "client/system/launch.h"
#include "client/system/terminal.h"

enum { FEED_MS = 100, PATIENCE_MS = 10 * 60 * 1000 };

struct sitting {
    struct play play;
    struct link link;
    struct controls controls;
    struct scene scene;
    size_t bots_added;
    bool cut_off; /* the link is down, or was when the user quit */
};

static void add_bots(struct sitting *sitting, uint32_t count, uint64_t now_ms)
{
    struct player *player = &sitting->link.player;
    char digits[DIGITS_MAX + 1], text[NOTICE_SIZE];
    const char *flags[] = { "--count", text_format(digits, sizeof digits, "%u", count),
                            count == 1 ? "--name" : NULL, bot_name(sitting->bots_added), NULL };
    const char *fault =
        sitting->bots_added >= BOTS_MAX
            ? "that is as many as one host can add"
            : launch_bots(&sitting->link.peer, player->view.room, player->wish.password, flags);

    sitting->bots_added += count;
    if (fault)
        view_notify(&player->view, text_format(text, sizeof text, "No bot: %s", fault), now_ms);
}

static uint64_t on_news(struct link *link, uint64_t now_ms)
{
    struct sitting *sitting = OWNER(link, struct sitting, link);
    struct player *player = &link->player;
    uint64_t next_ms = sitting->play.direct ? sitting->play.direct(player, now_ms) : NEVER;

    controls_review(&sitting->controls, player);
    if (player->state == PLAYER_SEATED && sitting->play.bots && !sitting->bots_added)
        add_bots(sitting, sitting->play.bots, now_ms);
    if (player->state == PLAYER_DONE)
        terminal_finish();
    else
        sitting->cut_off = *player->trouble;
    terminal_touch();
    return next_ms;
}

static void on_press(struct scene *scene, int key, uint64_t now_ms)
{
    struct sitting *sitting = OWNER(scene, struct sitting, scene);

    if (controls_press(&sitting->controls, &sitting->link.player, key, now_ms) == ERRAND_ADD_BOT)
        add_bots(sitting, 1, now_ms);
    link_review(&sitting->link);
}

/* There is no time to ask, so a board that is in play is left to come back to. */
static void on_interrupt(struct scene *scene, uint64_t now_ms)
{
    struct sitting *sitting = OWNER(scene, struct sitting, scene);
    struct player *player = &sitting->link.player;

    if (sitting->play.mode == MODE_MATCH && view_in_play(&player->view))
        player_step_away(player);
    else
        player_quit(player, now_ms);
    link_review(&sitting->link);
}

static uint64_t on_draw(struct scene *scene, struct box window, uint64_t now_ms)
{
    const struct sitting *sitting = OWNER(scene, struct sitting, scene);
    const struct player *player = &sitting->link.player;
    struct screen screen = { player, &player->view, &sitting->controls, &sitting->play.venue,
                             now_ms };

    return screen_draw(&screen, window);
}

/* The screen is gone, so what is worth keeping from it is printed. */
static void say_farewell(const struct sitting *sitting)
{
    const struct player *player = &sitting->link.player;
    const struct view *view = &player->view;
    const char *folder = sitting->play.venue.records;
    char sentence[NOTICE_SIZE];

    if (view->result.known) {
        view_tell_result(view, sentence, sizeof sentence);
        puts(sentence);
        if (folder && *view->result.record)
            printf("The record is %s/%s\n", folder, view->result.record);
    }
    if (sitting->play.mode != MODE_MATCH || !view_in_play(view) || player->seat_gone ||
        *player->trouble)
        return;
    if (sitting->cut_off && folder) {
        puts("To pick the race up, host again with the same flags within ten minutes.");
        return;
    }
    printf("Your board is kept for a while. To go back to it%s:\n  race2048 join %s --name "
           "\"%s\"%s\n",
           player->wish.host_key ? ", give the same host key to" : "",
           address_format(&sitting->play.address).text, player->wish.name,
           view_mention_room(view, " --room ").text);
}

int play_run(const struct play *play, const struct options *options)
{
    static struct sitting sitting;
    struct player *player = &sitting.link.player;
    struct wish wish = {
        .name = options->watch ? NULL : options->name,
        .room = options->room,
        .password = options->password,
        .host_key = options->host_key,
        .feed_ms = FEED_MS,
        .feed_rows = options->watch ? TABLE_ROWS - 1 : 30,
        .patience_ms = play->mode == MODE_MATCH ? PATIENCE_MS : 0,
    };
    struct addrinfo *candidates = link_resolve(&play->address);

    sitting.play = *play;
    sitting.scene = (struct scene){ on_press, on_draw, on_interrupt };
    sitting.link.on_news = on_news;
    sitting.link.keeps_ticket = play->mode == MODE_MATCH;
    sitting.controls.mode = play->mode;
    sitting.play.venue.records = options->records;
    if (!play->venue.count)
        sitting.play.venue.addresses[sitting.play.venue.count++] = play->address;

    terminal_open("without one, play with netcat: nc ADDRESS 2048");
    link_start(&sitting.link, candidates, &wish);
    terminal_run(&sitting.scene);
    terminal_close();
    uv_freeaddrinfo(candidates);

    say_farewell(&sitting);
    if (*player->trouble)
        link_fail(&sitting.link, &play->address);
    player_fini(player);
    return 0;
}
