#include "client/screen/compose.h"

#include "client/paint/tiles.h"
#include "client/screen/help.h"
#include "client/screen/interval.h"
#include "client/screen/link_state.h"
#include "client/screen/lobby.h"
#include "client/screen/phrases.h"
#include "client/screen/race.h"
#include "client/screen/ranking.h"
#include "client/screen/result.h"
#include "client/screen/rivals.h"
#include "client/screen/splits.h"

enum { SCORE_LINE_COLUMNS = 28 };

/* In a race of a match, which race it is says more than the server's title. */
static void describe_title(const struct view *view, char *text, size_t size)
{
    struct sentence match = sentence_match_race(view->match_race, view->rules.best_of);

    if (view->phase == PHASE_RACING && *match.text)
        text_copy(text, size, match.text);
    else
        text_format(text, size, "%s%s", view->title, view_mention_room(view, " / ").text);
}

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

static void draw_answers(const struct question *question, struct box *line)
{
    layout_hint(line, "N", "no");
    paint(line, ink.bold, " Y");
    paint(line, *question->cost ? ink.accent : ink.faint, " yes%s%s ", *question->cost ? ": " : "",
          question->cost);
}

/* The keys that every screen has. While a question is open, or keys are taken to be late, no others
 * work, so the rest of the line is used up and the body's hints are left out. */
static void draw_usual_keys(const struct screen *screen, struct box *line)
{
    const struct controls *controls = screen->controls;
    const struct question *question = &controls->question;
    struct question claim = question_of_claim(screen->view);
    bool q_moves = controls->azerty && screen->view->phase != PHASE_LOBBY;

    if (question->topic == TOPIC_QUIT && !controls->azerty) {
        /* Whoever is asked about quitting may have meant to go left. */
        layout_hint(line, "AZERTY?", "Press Z, and ZQSD move.");
    } else if (question_needs_person(question)) {
        layout_hint(line, "Tab", "choose");
        layout_hint(line, "Esc", "back");
    } else if (question->topic) {
        draw_answers(question, line);
        if (question->topic >= TOPIC_REMOVE)
            layout_hint(line, "Tab", "someone else");
    } else if (controls->naming) {
        layout_hint(line, "Enter", "rename");
        layout_hint(line, "Esc", "back");
    } else if (screen->now_ms >= controls->deaf_until_ms) {
        if (claim.topic)
            draw_answers(&claim, line);
        layout_hint(line, "?", "help");
        layout_hint(line, q_moves ? "Esc" : "Q", "quit");
        return;
    }
    take_left(line, line->w);
}

static void draw_table(const struct screen *screen, struct layout *layout)
{
    const struct view *view = screen->view;
    bool turned = screen->controls->card == CARD_EVENING;
    struct box area =
        middle_of(layout->body, MIN(layout->body.w - 2, TABLE_COLUMNS_MAX), layout->body.h - 1);

    ranking_paint_tally(&area, view, turned ? SCOPE_EVENING : view->on_show);
    paint_centred(layout->news, ink.plain, "%s",
                  controls_can_turn_table(screen->controls, view)
                      ? "T: the evening. Other keys go back."
                      : "Any key goes back.");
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
    else if (screen->controls->card >= CARD_TABLE)
        draw_table(screen, layout);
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

/* What is drawn here covers the news that the body left. */
static void draw_news(const struct screen *screen, struct box line)
{
    const struct view *view = screen->view;
    bool has_notice = *view->notice && screen->now_ms < view->notice_ms + NEWS_MS;
    const struct row *own = table_find(&view->table, view->id);
    struct question claim = question_of_claim(view);
    char text[NOTICE_SIZE];

    if (screen->controls->question.topic)
        layout_banner(line, ink.alarm, screen->controls->question.text);
    else if (link_state_draw_trouble(screen, line))
        return;
    else if (claim.topic)
        layout_banner(line, ink.banner, claim.text);
    else if (own && *own->claims && view->state != RACER_STUCK)
        layout_banner(
            line, ink.accent,
            text_format(text, sizeof text, "The host is asked if you are %s.", own->claims));
    else if (has_notice)
        layout_banner(line, view_in_play(view) ? ink.accent : ink.banner, view->notice);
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
    const struct controls *controls = screen->controls;
    bool remote = controls->mode == MODE_MATCH;
    char title[TITLE_BYTES_MAX + ROOM_NAME_MAX + 4], corner[NAME_BYTES_MAX + 1];

    describe_title(view, title, sizeof title);
    describe_corner(screen, corner, sizeof corner);

    struct layout layout = layout_paint(window, title, corner);
    struct box news = layout.news, body = layout.body;
    if (remote)
        link_state_draw_slow(screen, &layout.keys);
    draw_body(screen, &layout);
    draw_news(screen, news);
    if (remote && view->phase == PHASE_RACING)
        link_state_draw_round_trip(screen, layout.keys);
    if (controls->naming)
        layout_prompt(
            body, controls->name_fault ? controls->name_fault : "What should the others call you?",
            controls->new_name.text);
    if (controls->card == CARD_HELP)
        help_draw(screen, window);
    return next_change_ms(screen);
}
