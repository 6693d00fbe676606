#include "client/paint/layout.h"

enum { ROOMY_ROWS = 18 };

struct layout layout_paint(struct box window, const char *title, const char *corner)
{
    struct box heading = take_top(&window, 1);
    struct layout layout = { .keys = take_bottom(&window, 1) };

    layout.news = take_bottom(&window, 1);
    layout.body = window;
    paint(&heading, ink.bold, " race");
    paint(&heading, ink.accent, "2048");
    paint_right(&heading, ink.bold, " %s ", corner);
    paint(&heading, ink.faint, "  %s", title);
    return layout;
}

void layout_hint(struct box *line, const char *key, const char *action)
{
    if (text_columns(key) + text_columns(action) + 2 > line->w)
        return;
    paint(line, ink.bold, " %s", key);
    paint(line, ink.faint, " %s", action);
    take_left(line, 1);
}

void layout_banner(struct box area, struct style style, const char *text)
{
    paint_fill(area, style, " ");
    paint_centred(middle_of(area, area.w, 1), style, "%s", text);
}

/* Clears `area`, rules a band across it, and returns the middle of that. */
static struct box open_card(struct box area, int columns, int rows)
{
    struct box card = middle_of(area, area.w, rows + 2);

    paint_fill(area, ink.plain, " ");
    paint_fill(take_top(&card, 1), ink.accent, glyph("─", "-"));
    paint_fill(take_bottom(&card, 1), ink.accent, glyph("─", "-"));
    return middle_of(card, MIN(columns, card.w - 2), card.h);
}

void layout_help(struct box area, const char *text, const struct hint *hints)
{
    int count = 0;

    while (hints[count].key)
        count++;
    if (area.h > ROOMY_ROWS)
        area = middle_of(area, area.w, area.h - 2); /* the heading and the keys can stay */
    struct box card = open_card(area, 58,
                                count + 2 + text_columns(text) / MAX(MIN(58, area.w - 8), 1)),
               list = take_bottom(&card, count);
    paint_wrapped(&card, ink.plain, "%s", text);
    for (; hints->key; hints++) {
        struct box line = take_top(&list, 1), key = take_left(&line, line.w < 56 ? 8 : 12);
        paint(&key, ink.bold, "%s", hints->key);
        paint(&line, ink.plain, "%s", hints->action);
    }
}

void layout_prompt(struct box area, const char *question, const char *typed)
{
    struct box card = open_card(area, 52, 4), line = take_bottom(&card, 1);

    paint_wrapped(&card, ink.plain, "%s", question);
    paint(&line, ink.bold, "> %s", typed);
    paint(&line, ink.banner, " ");
}

void layout_name_prompt(struct box area, const struct name_prompt *prompt)
{
    if (prompt->open)
        layout_prompt(area, prompt->fault ? prompt->fault : "What should the others call you?",
                      prompt->typed.text);
}
