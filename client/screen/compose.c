#include "client/screen/compose.h"

#include "client/paint/tiles.h"
#include "client/screen/interval.h"
#include "client/screen/lobby.h"
#include "client/screen/phrases.h"
#include "client/screen/race.h"
#include "client/screen/ranking.h"
#include "client/screen/result.h"
#include "client/screen/rivals.h"
#include "client/screen/splits.h"

enum { SCORE_LINE_COLUMNS = 28, CAUSE_COLUMNS = 60 };

static const char how_to_play[] =
    "Slide the tiles; two alike merge. Everyone gets the same new tiles, and the first to make "
    "the target wins.";

/* A small window has room for ten. */
static const struct hint guest_keys[] = {
    { "Arrows", "move; also WASD, ZQSD, HJKL" },
    { "Space", "ready, or not" },
    { "Enter", "start the race" },
    { "R", "a new board, when stuck" },
    { "G", "give up this race" },
    { "Tab", "last result, or the lobby" },
    { "T", "the match's table" },
    { "V", "review your last race" },
    { "Q", "quit" },
    { 0 },
};

static const struct hint host_lobby_keys[] = {
    { "Enter", "start the race" },
    { "Space", "ready, or not" },
    { "Arrows", "preset, settings, handicaps" },
    { "B", "add a bot" },
    { "X", "remove a player" },
    { "M", "make another the host" },
    { "O", "offer an away player's seat" },
    { "T, C", "show the table, clear it" },
    { "Tab", "last result, or the lobby" },
    { "Q", "quit" },
    { 0 },
};

static const struct hint host_race_keys[] = {
    { "Arrows", "move; also WASD, ZQSD, HJKL" },
    { "R", "a new board, when stuck" },
    { "G", "give up this race" },
    { "P", "pause, or go on" },
    { "E", "end it: the best score wins" },
    { "C", "call it off: nobody wins" },
    { "X", "remove a player" },
    { "M", "make another the host" },
    { "O", "offer an away player's seat" },
    { "Q", "quit" },
    { 0 },
};

static const struct hint solo_keys[] = {
    { "Arrows", "move; also WASD, ZQSD, HJKL" },
    { "R", "a new game" },
    { "C", "play on, after a win" },
    { "V", "review a game that is over" },
    { "Q", "quit; the game is kept" },
    { 0 },
};

static const struct hint ghost_keys[] = {
    { "Arrows", "move; also WASD, ZQSD, HJKL" },
    { "R", "a new board, or a new race" },
    { "G", "give up this race" },
    { "E", "end it: the best score wins" },
    { "V", "review a race that is over" },
    { "Q", "quit" },
    { 0 },
};

/* The race clock counts down if there is a time limit, or a winner to finish behind. */
static void describe_corner(const struct screen *screen, char *text, size_t size)
{
    const struct view *view = screen->view;
    uint64_t ms = view_clock_ms(view, screen->now_ms);
    uint64_t limit_ms = view->ends_ms ? view->ends_ms : rules_time_limit_ms(&view->rules);
    char goal[32] = "best score";

    if (!rules_are_for_score(&view->rules))
        text_format(goal, sizeof goal, "to %u", view->rules.target);
    if (!view->described || view->phase != PHASE_RACING)
        text_format(text, size, "%s", view->is_player ? view->name : "");
    else if (limit_ms == NEVER)
        text_format(text, size, "%s  %s", goal, text_clock(ms).text);
    else
        text_format(text, size, "%s  %s left", goal,
                    text_clock(limit_ms - MIN(ms, limit_ms) + 999).text);
}

/* The state of the link has the far end of the last line, where it disturbs nothing. A slow link
 * takes its place from the hints; a quick one's round trip only has what they leave. */
static void draw_slow_mark(const struct screen *screen, struct box *line)
{
    const struct pulse *pulse = &screen->client->pulse;

    if (screen->client->state != CLIENT_SEATED || !pulse_is_slow(pulse, screen->now_ms))
        return;
    if (pulse->round_trip_ms > PULSE_SLOW_MS)
        paint_right(line, ink.accent, " slow link, %u ms ", pulse->round_trip_ms);
    else
        paint_right(line, ink.accent, " slow link ");
}

static void draw_round_trip(const struct screen *screen, struct box line)
{
    const struct pulse *pulse = &screen->client->pulse;
    char text[DIGITS_MAX];

    text_format(text, sizeof text, "%u ms ", pulse->steady_ms);
    if (screen->client->state == CLIENT_SEATED && pulse->measured &&
        !pulse_is_slow(pulse, screen->now_ms) && text_columns(text) <= line.w)
        paint_right(&line, ink.faint, "%s", text);
}

/* Those that are drawn here leave no room for the body's own when they are the only ones to work.
 */
static void draw_usual_keys(const struct screen *screen, struct box *line)
{
    const struct controls *controls = screen->controls;
    const struct question *question = &controls->question;
    bool q_moves = controls->azerty && screen->view->phase != PHASE_LOBBY;

    if (question->topic == TOPIC_QUIT && !q_moves) {
        /* Whoever is asked about quitting may have meant to go left. */
        layout_hint(line, "AZERTY?", "Press Z, and ZQSD move.");
    } else if (question->topic) {
        layout_hint(line, "Y", "yes");
        layout_hint(line, "N", "no");
        if (question->has_others)
            layout_hint(line, "Tab", "someone else");
    } else if (screen->now_ms >= controls->deaf_until_ms) {
        layout_hint(line, "?", "help");
        layout_hint(line, q_moves ? "Esc" : "Q", "quit");
        return;
    }
    take_left(line, line->w);
}

static void draw_evening(const struct view *view, struct layout *layout)
{
    struct box area =
        middle_of(layout->body, MIN(layout->body.w - 2, TABLE_COLUMNS_MAX), layout->body.h - 1);

    ranking_paint_evening(&area, view);
    paint_centred(layout->news, ink.plain, "Any key goes back.");
}

/* The splits stand beside the board, or in a narrow window under it. */
static void draw_solo_game(const struct screen *screen, struct layout *layout)
{
    const struct view *view = screen->view;
    struct box *body = &layout->body;
    int size = (int)view->rules.size;

    if (body->w < MAX(5 * size, SCORE_LINE_COLUMNS) + SPLITS_COLUMNS + 2) {
        splits_paint_line(layout->news, screen->splits, &view->rules);
    } else {
        struct box room = { .w = body->w - SPLITS_COLUMNS - 2, .h = body->h - 1 };
        int columns = MAX(tiles_size(size, tiles_fit(size, room)).w, SCORE_LINE_COLUMNS);

        *body = middle_of(*body, columns + 2 + SPLITS_COLUMNS, body->h);
        struct box side = take_right(body, SPLITS_COLUMNS);
        splits_paint(&side, screen->splits, &view->rules, view_clock_ms(view, screen->now_ms));
    }
    race_draw(screen, layout);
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
    else if (screen->controls->card == CARD_EVENING)
        draw_evening(view, layout);
    else if (interval_is_on(view))
        interval_draw(screen, layout);
    else if (view->phase == PHASE_RACING && screen->splits)
        draw_solo_game(screen, layout);
    else if (view->phase == PHASE_RACING)
        race_draw(screen, layout);
    else if (controls_page(screen->controls, view) != PAGE_LOBBY)
        result_draw(screen, layout);
    else if (screen->controls->mode == MODE_MATCH)
        lobby_draw(screen, layout);
}

/* What it means for the keys matters more than the cause, which gives way in a narrow window. */
static void draw_reconnecting(const struct screen *screen, struct box line)
{
    const struct client *client = screen->client;
    const char *keys = "";
    char text[NOTICE_SIZE + 64];

    if (view_can_move(screen->view))
        keys = client_is_held_up(client, screen->now_ms) ? " Keys do not count."
                                                         : " Your moves still count.";
    if (screen->venue->records)
        text_copy(text, sizeof text, "Your server has gone; quit and host again.");
    else
        text_format(text, sizeof text, "Reconnecting...%s %s", keys, client->trouble);
    if (text_columns(text) > line.w && (*keys || line.w < CAUSE_COLUMNS))
        text_format(text, sizeof text, "Reconnecting...%s", keys);
    layout_banner(line, ink.alarm, text);
}

/* What is drawn here covers the news that the body left. */
static void draw_news(const struct screen *screen, struct box line)
{
    const struct client *client = screen->client;
    const struct view *view = screen->view;

    if (screen->controls->question.topic)
        layout_banner(line, ink.alarm, screen->controls->question.text);
    else if (*client->trouble && client->was_seated)
        draw_reconnecting(screen, line);
    else if (view_can_move(view) && client_is_held_up(client, screen->now_ms))
        layout_banner(line, ink.alarm, "No answer yet, so keys do not count.");
    else if (*view->notice && screen->now_ms < view->notice_ms + NEWS_MS)
        layout_banner(line, view_in_play(view) ? ink.accent : ink.banner, view->notice);
}

static void draw_help(const struct screen *screen, struct box window)
{
    const struct view *view = screen->view;

    if (screen->controls->mode == MODE_SOLO)
        layout_help(window, "Slide the tiles; two alike merge. Make the target.", solo_keys);
    else if (screen->controls->mode == MODE_GHOST)
        layout_help(window, "You have the tiles that the ghosts had, and they move as they did.",
                    ghost_keys);
    else if (!view_is_host(view))
        layout_help(window, how_to_play, guest_keys);
    else
        layout_help(window, how_to_play,
                    view->phase == PHASE_LOBBY ? host_lobby_keys : host_race_keys);
}

static uint64_t next_change_ms(const struct screen *screen)
{
    const struct view *view = screen->view;
    uint64_t now = screen->now_ms, next = NEVER, counts_to = interval_ends_ms(view);
    bool clock_runs = view->phase == PHASE_RACING && !view->paused;
    uint64_t moments[] = {
        clock_runs ? now + 1000 - view_clock_ms(view, now) % 1000 : NEVER,
        counts_to != NEVER && now < counts_to ? now + (counts_to - now - 1) % 1000 + 1 : NEVER,
        *view->notice ? view->notice_ms + NEWS_MS : NEVER,
        pulse_late_ms(&screen->client->pulse),
        screen->controls->deaf_until_ms,
    };

    for (size_t i = 0; i < COUNT_OF(moments); i++)
        if (moments[i] > now)
            next = MIN(next, moments[i]);
    return next;
}

uint64_t compose_screen(const struct screen *screen, struct box window)
{
    const struct view *view = screen->view;
    bool remote = screen->controls->mode == MODE_MATCH;
    char title[TITLE_BYTES_MAX + ROOM_NAME_MAX + 4], corner[NAME_BYTES_MAX + 1];

    text_format(title, sizeof title, "%s%s", view->title, view_mention_room(view, " / ").text);
    describe_corner(screen, corner, sizeof corner);

    struct layout layout = layout_paint(window, title, corner);
    struct box news = layout.news;
    if (remote)
        draw_slow_mark(screen, &layout.keys);
    draw_body(screen, &layout);
    draw_news(screen, news);
    if (remote && view->phase == PHASE_RACING)
        draw_round_trip(screen, layout.keys);
    if (screen->controls->card == CARD_HELP)
        draw_help(screen, window);
    return next_change_ms(screen);
}
