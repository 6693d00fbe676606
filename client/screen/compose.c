#include "client/screen/compose.h"

#include <string.h>

#include "client/screen/lobby.h"
#include "client/screen/race.h"
#include "client/screen/result.h"

static const char how_to_play[] =
    "Slide the tiles; two alike merge. Everyone gets the same new tiles, and the first to make "
    "the target wins.";

static const struct hint race_keys[] = {
    { "Arrows", "move; also WASD, ZQSD, HJKL" },
    { "Space", "ready, or not" },
    { "Enter", "start the race" },
    { "R", "a new board, when stuck" },
    { "G", "give up this race" },
    { "Tab", "last result, or the lobby" },
    { "Arrows", "host: choose and change" },
    { "B, X", "host: add bot, remove player" },
    { "E", "host: end the race" },
    { "Q", "quit" },
    { 0 },
};

static const struct hint solo_keys[] = {
    { "Arrows", "move; also WASD, ZQSD, HJKL" },
    { "R", "a new game" },
    { "Q", "quit" },
    { 0 },
};

/* The race clock counts down if there is a time limit. */
static void describe_corner(const struct screen *screen, char *text, size_t size)
{
    const struct view *view = screen->view;
    uint64_t ms = screen->now_ms - view->go_ms, limit_ms = rules_time_limit_ms(&view->rules);

    if (!view->described || view->phase != PHASE_RACING)
        text_format(text, size, "%s", view->is_player ? view->name : "");
    else if (limit_ms == NEVER)
        text_format(text, size, "to %u  %s", view->rules.target, text_clock(ms).text);
    else
        text_format(text, size, "to %u  %s left", view->rules.target,
                    text_clock(limit_ms - MIN(ms, limit_ms) + 999).text);
}

static void draw_usual_keys(const struct screen *screen, struct box *line)
{
    const struct controls *controls = screen->controls;
    const char *asked = controls->question.command;
    bool q_moves = controls->azerty && screen->view->phase != PHASE_LOBBY;

    /* Whoever is asked about quitting may have meant to go left. */
    if (asked && strcmp(asked, "QUIT") == 0 && !q_moves) {
        layout_hint(line, "AZERTY?", "Press Z, and ZQSD move.");
        take_left(line, line->w);
    }
    layout_hint(line, "?", "help");
    layout_hint(line, q_moves ? "Esc" : "Q", "quit");
}

static void draw_body(const struct screen *screen, struct layout *layout)
{
    const struct view *view = screen->view;

    if (screen->client->state == CLIENT_NEEDS_PASSWORD) {
        char question[NOTICE_SIZE + 32];
        layout_prompt(
            layout->body,
            text_format(question, sizeof question, "%s. Type it, unseen:", screen->client->trouble),
            "");
        layout_hint(&layout->keys, "Enter", "join");
        layout_hint(&layout->keys, "Esc", "give up");
        return;
    }
    draw_usual_keys(screen, &layout->keys);
    if (!view->described)
        paint_centred(middle_of(layout->body, layout->body.w, 1), ink.plain, "Connecting to %s...",
                      address_format(&screen->venue->addresses[0]).text);
    else if (view->phase == PHASE_RACING)
        race_draw(screen, layout);
    else if (view->phase == PHASE_COUNTDOWN)
        race_draw_countdown(screen, layout);
    else if (controls_show_result(screen->controls, view))
        result_draw(screen, layout);
    else if (screen->controls->mode == MODE_MATCH)
        lobby_draw(screen, layout);
}

/* What is drawn here covers the news that the body left. */
static void draw_news(const struct screen *screen, struct box line)
{
    const struct client *client = screen->client;
    const char *cause =
        screen->venue->records ? "Your server has gone; quit and host again." : client->trouble;
    char text[NOTICE_SIZE + 32];

    if (screen->controls->question.command)
        layout_banner(line, ink.alarm, screen->controls->question.text);
    else if (*client->trouble && client->was_seated)
        layout_banner(
            line, ink.alarm,
            text_format(text, sizeof text, "Reconnecting... %s", line.w < 60 ? "" : cause));
    else if (*screen->view->notice && screen->now_ms < screen->view->notice_ms + NEWS_MS)
        layout_banner(line, ink.banner, screen->view->notice);
}

static uint64_t next_change_ms(const struct screen *screen)
{
    const struct view *view = screen->view;
    uint64_t now = screen->now_ms, notice_ends = view->notice_ms + NEWS_MS;

    if (view->phase == PHASE_RACING)
        return now + 1000 - (now - view->go_ms) % 1000;
    if (view->phase == PHASE_COUNTDOWN && now < view->go_ms)
        return now + (view->go_ms - now - 1) % 1000 + 1;
    return *view->notice && now < notice_ends ? notice_ends : NEVER;
}

uint64_t compose_screen(const struct screen *screen, struct box window)
{
    const struct view *view = screen->view;
    bool solo = screen->controls->mode == MODE_SOLO;
    char title[TITLE_BYTES_MAX + ROOM_NAME_MAX + 4], corner[NAME_BYTES_MAX + 1];

    text_format(title, sizeof title, "%s%s", view->title, view_mention_room(view, " / ").text);
    describe_corner(screen, corner, sizeof corner);

    struct layout layout = layout_paint(window, title, corner);
    struct box news = layout.news;
    draw_body(screen, &layout);
    draw_news(screen, news);
    if (screen->controls->help)
        layout_help(window,
                    solo ? "Slide the tiles; two alike merge. Make the target." : how_to_play,
                    solo ? solo_keys : race_keys);
    return next_change_ms(screen);
}
