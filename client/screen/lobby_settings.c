/* The lobby's settings: the preset, and one level down the others. */
#include "client/screen/screen.h"

#include <string.h>

#include "client/controls/lobby_settings.h"
#include "proto/settings.h"

enum { LABEL_COLUMNS = 13, LABELLED_COLUMNS = 44, SETTINGS_COLUMNS = 12 };

static bool is_on(const struct screen *screen, enum cursor_line line)
{
    const struct controls *controls = screen->controls;

    return view_is_host(screen->view) && !controls->warm_up.in_lobby &&
           controls->cursor.line == line;
}

static void paint_value(struct box *line, const char *value, bool chosen)
{
    paint(line, chosen ? ink.banner : ink.bold, "%s %s %s", chosen ? glyph("◂", "<") : " ", value,
          chosen ? glyph("▸", ">") : " ");
}

void lobby_settings_draw_preset(const struct screen *screen, struct box *area)
{
    const struct view *view = screen->view;
    int preset = settings_preset(&view->rules);
    struct box line = take_top(area, 1);
    char match[32] = "one race";

    if (view->rules.best_of > 1)
        text_format(match, sizeof match, "best of %u", view->rules.best_of);
    if (line.w >= LABELLED_COLUMNS)
        paint(&line, ink.faint, "Kind of race ");
    paint_value(&line, preset < 0 ? "custom" : preset_words[preset], is_on(screen, LINE_PRESET));
    paint_value(&line, match, is_on(screen, LINE_MATCH));
    paint_wrapped(area, ink.plain, "%s", sentence_rules(&view->rules, glyph("×", "x")).text);
    if (!view_is_host(view))
        return;
    if (line.w < SETTINGS_COLUMNS)
        line = take_top(area, 1);
    paint(&line, is_on(screen, LINE_SETTINGS) ? ink.banner : ink.plain, " Settings %s ",
          glyph("▸", ">"));
}

static struct sentence value_of(const struct lobby_setting *setting, const struct rules *rules)
{
    uint32_t value = lobby_setting_value(setting, rules);
    struct sentence phrase;

    if (!value && setting->zero)
        text_copy(phrase.text, sizeof phrase.text, setting->zero);
    else if (setting->unit == UNIT_SWITCH)
        text_copy(phrase.text, sizeof phrase.text, "automatic");
    else if (strcmp(setting->key, "finish") == 0)
        text_format(phrase.text, sizeof phrase.text, "others play on %u s", value);
    else if (setting->unit == UNIT_SECONDS)
        text_copy(phrase.text, sizeof phrase.text, text_clock(value * UINT64_C(1000)).text);
    else if (setting->unit == UNIT_SQUARE)
        text_format(phrase.text, sizeof phrase.text, "%u%s%u", value, glyph("×", "x"), value);
    else
        text_format(phrase.text, sizeof phrase.text, "%u", value);
    return phrase;
}

void lobby_settings_draw(const struct screen *screen, struct box area, struct box news)
{
    const struct view *view = screen->view;
    size_t chosen = is_on(screen, LINE_SETTING) ? screen->controls->cursor.setting : SIZE_MAX;

    paint_line(&area, ink.accent, "Settings");
    for (size_t i = 0; i < lobby_setting_count(view); i++) {
        struct box line = take_top(&area, 1);

        paint(&line, ink.faint, "%-*s", LABEL_COLUMNS, lobby_settings[i].label);
        paint_value(&line, value_of(&lobby_settings[i], &view->rules).text, i == chosen);
        if (i == chosen)
            paint_centred(news, ink.plain, "%s", lobby_settings[i].help);
    }
    paint_line(&area, is_on(screen, LINE_BACK) ? ink.banner : ink.plain, " %s Back ",
               glyph("◂", "<"));
}
