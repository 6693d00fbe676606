/* The lobby's choices: the preset, and one level down the other settings. */
#include "client/screen/screen.h"

#include "client/controls/knobs.h"
#include "client/screen/phrases.h"
#include "proto/settings.h"

enum { LABEL_COLUMNS = 10 };

static bool is_on(const struct screen *screen, enum cursor_line line)
{
    return view_is_host(screen->view) && screen->controls->cursor.line == line;
}

static void paint_choice(struct box *line, const char *label, const char *value, bool chosen)
{
    paint(line, ink.faint, "%-*s", LABEL_COLUMNS - 1, label);
    paint(line, chosen ? ink.banner : ink.bold, "%s %s %s", chosen ? glyph("◂", "<") : " ", value,
          chosen ? glyph("▸", ">") : " ");
}

void choices_draw_preset(const struct screen *screen, struct box *area)
{
    const struct view *view = screen->view;
    int preset = settings_preset(&view->rules);
    struct sentence rules = sentence_rules(&view->rules, glyph("×", "x"));
    struct box line = take_top(area, 1);

    paint_choice(&line, "Preset", preset < 0 ? "custom" : preset_words[preset],
                 is_on(screen, LINE_PRESET));
    if (view_is_host(view)) {
        take_left(&line, 1);
        paint(&line, is_on(screen, LINE_SETTINGS) ? ink.banner : ink.plain, " Settings %s ",
              glyph("▸", ">"));
    }

    /* The summary stands under the preset's name, if it fits there on one line. */
    struct box rest = *area;
    if (text_columns(rules.text) + LABEL_COLUMNS + 1 <= rest.w)
        take_left(&rest, LABEL_COLUMNS + 1);
    paint_wrapped(&rest, ink.plain, "%s", rules.text);
    take_top(area, area->h - rest.h);
}

static struct sentence value_of(const struct knob *knob, const struct rules *rules)
{
    uint32_t value = knob_value(knob, rules);
    struct sentence phrase;

    if (!value && knob->zero)
        text_copy(phrase.text, sizeof phrase.text, knob->zero);
    else if (knob->unit == UNIT_SWITCH)
        text_copy(phrase.text, sizeof phrase.text, "by itself");
    else if (knob->unit == UNIT_SECONDS)
        text_copy(phrase.text, sizeof phrase.text, text_clock(value * UINT64_C(1000)).text);
    else if (knob->unit == UNIT_SQUARE)
        text_format(phrase.text, sizeof phrase.text, "%u%s%u", value, glyph("×", "x"), value);
    else
        text_format(phrase.text, sizeof phrase.text, "%u", value);
    return phrase;
}

void choices_draw_settings(const struct screen *screen, struct box area, struct box news)
{
    const struct view *view = screen->view;
    size_t chosen = is_on(screen, LINE_KNOB) ? screen->controls->cursor.knob : SIZE_MAX;

    paint_line(&area, ink.accent, "Settings");
    for (size_t i = 0; i < knob_count(view); i++) {
        struct box line = take_top(&area, 1);

        paint_choice(&line, knobs[i].label, value_of(&knobs[i], &view->rules).text, i == chosen);
        if (i == chosen)
            paint_centred(news, ink.plain, "%s", knobs[i].help);
    }
    paint_line(&area, is_on(screen, LINE_BACK) ? ink.banner : ink.plain, " %s Back ",
               glyph("◂", "<"));
}
