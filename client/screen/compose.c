/* A seat's screen, put together from the parts that the moment calls for. It is drawn whole each
 * time; ncurses sends the terminal only what changed. */
#include "client/screen/screen.h"

#include "client/screen/link_state.h"
#include "client/screen/ranking.h"
#include "client/screen/rivals.h"

/* In a race of a match, which race it is says more than the server's title. */
static void describe_title(const struct view *view, char *text, size_t size)
{
    struct sentence match = sentence_match_race(view->match_race, view->rules.best_of);

    if (view->phase == PHASE_RACING && *match.text)
        text_copy(text, size, match.text);
    else
        text_format(text, size, "%s%s", view->title, view_mention_room(view, " / ").text);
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
    bool q_moves = controls->azerty && controls_arrows_move(controls, screen->view);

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
    } else if (controls->name_prompt.open) {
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

    ranking_paint_tally(&area, view, turned ? SCOPE_EVENING : view->on_show,
                        screen->controls->scrolled);
    paint_centred(layout->news, ink.plain, "%s",
                  controls_can_turn_table(screen->controls, view)
                      ? "T: the evening. Other keys go back."
                      : "Any key goes back.");
    layout_hint(&layout->keys, glyph("↑↓", "Up Down"), "scroll");
}

static void draw_body(const struct screen *screen, struct layout *layout)
{
    const struct view *view = screen->view;
    const struct controls *controls = screen->controls;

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
                      address_format(&screen->server_info->addresses[0]).text);
    else if (screen->controls->card >= CARD_TABLE)
        draw_table(screen, layout);
    else if (view->phase == PHASE_RACING && !view_has_stake(view) &&
             (!view->paused || controls->warm_up.in_race))
        race_draw_from_outside(screen, layout);
    else if (interval_is_on(view))
        interval_draw(view, layout, screen->now_ms);
    else if (view->phase == PHASE_RACING)
        race_draw(view, layout, screen->now_ms);
    else if (controls_page(screen->controls, view) != PAGE_LOBBY)
        result_draw(screen, layout);
    else
        lobby_draw(screen, layout);
}

/* What is drawn here covers the news that the body left. */
static void draw_news(const struct screen *screen, struct box line)
{
    const struct view *view = screen->view;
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
    else
        race_draw_notice(view, line, screen->now_ms);
}

static uint64_t next_change_ms(const struct screen *screen)
{
    uint64_t now = screen->now_ms, next = race_next_change_ms(screen->view, now);
    const uint64_t moments[] = { latency_late_ms(&screen->client->latency),
                                 screen->controls->deaf_until_ms,
                                 screen->controls->out_ms + NEWS_MS, lobby_advice_ms(screen) };

    for (size_t i = 0; i < COUNT_OF(moments); i++)
        if (moments[i] > now)
            next = MIN(next, moments[i]);
    return next;
}

uint64_t compose_screen(const struct screen *screen, struct box window)
{
    const struct view *view = screen->view;
    const struct controls *controls = screen->controls;
    char title[TITLE_BYTES_MAX + ROOM_NAME_MAX + 4];

    describe_title(view, title, sizeof title);

    struct layout layout = race_layout(view, window, title, screen->now_ms);
    struct box news = layout.news, body = layout.body;
    link_state_draw_slow(screen, &layout.keys);
    draw_body(screen, &layout);
    draw_news(screen, news);
    if (view->phase == PHASE_RACING)
        link_state_draw_round_trip(screen, layout.keys);
    layout_name_prompt(body, &controls->name_prompt);
    if (controls->card == CARD_HELP)
        help_draw(screen, window);
    if (controls->card == CARD_DETAILS)
        details_draw(screen, window);
    return next_change_ms(screen);
}
