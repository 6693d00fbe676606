#include "client/screen/lobby.h"

#include "client/paint/qr_code.h"

enum { TEXT_COLUMNS = 46, TEXT_COLUMNS_LEAST = 40, ROOMY_ROWS = 17 };

static void draw_code(const struct invitation *invitation, struct box *area)
{
    struct box room = *area;

    take_left(&room, TEXT_COLUMNS_LEAST + 1);
    take_bottom(&room, 1);
    struct box code = qr_code_paint(room, invitation->dark, invitation->side);
    if (!code.w)
        return;
    paint_centred((struct box){ code.x, code.y + code.h, code.w, 1 }, ink.faint, "Scan to join");
    take_right(area, code.w + 1);
}

static void paint_way(struct box *area, const char *label, const char *command)
{
    struct box line = take_top(area, 1);

    if (text_columns(command) + 10 <= line.w)
        paint(&line, ink.faint, "%-10s", label);
    paint(&line, ink.bold, "%s", command);
}

static void draw_ways_in(const struct screen *screen, struct box area)
{
    const struct view *view = screen->view;
    const struct venue *venue = screen->venue;
    struct box fetch = take_bottom(&area, *view->invitation.fetch && area.h > 3);
    struct box last = take_bottom(&area, *view->invitation.url && area.h > 2);
    char command[sizeof(struct address_text) + 64];

    for (size_t i = 0; i < venue->count; i++)
        paint_way(&area, i ? "" : "terminal",
                  text_format(command, sizeof command, "race2048 join %s%s",
                              address_format(&venue->addresses[i]).text,
                              view_mention_room(view, " --room ").text));
    for (size_t i = 0; i < venue->count; i++)
        paint_way(&area, i ? "" : "netcat",
                  text_format(command, sizeof command, "nc %s %u", venue->addresses[i].host,
                              venue->addresses[i].port));
    paint_way(&last, "browser", view->invitation.url);
    paint_way(&fetch, "any Linux", view->invitation.fetch);
}

static void paint_setting(struct box line, const struct screen *screen, enum knob knob)
{
    static const char *const labels[] = { "Target", "Size", "Lives", "Time" };
    const struct rules *rules = &screen->view->rules;
    bool chosen = view_is_host(screen->view) && !screen->controls->chosen_id &&
                  screen->controls->knob == knob;
    char value[32] = "no limit";

    if (knob == KNOB_TARGET)
        text_format(value, sizeof value, "%u", rules->target);
    else if (knob == KNOB_SIZE)
        text_format(value, sizeof value, "%u%s%u", rules->size, glyph("×", "x"), rules->size);
    else if (knob == KNOB_LIVES && rules->lives)
        text_format(value, sizeof value, "%u", rules->lives);
    else if (knob == KNOB_TIME && rules->time_limit_s)
        text_copy(value, sizeof value, text_clock(rules_time_limit_ms(rules)).text);
    paint(&line, ink.faint, "%-*s", line.w > 24 ? 8 : 7, labels[knob]);
    paint(&line, chosen ? ink.banner : ink.bold, "%s %s %s", chosen ? glyph("◂", "<") : " ", value,
          chosen ? glyph("▸", ">") : "");
}

static void draw_settings(const struct screen *screen, struct box *area, bool roomy)
{
    struct box rows = take_top(area, roomy ? KNOBS : KNOBS / 2);
    struct box column = take_left(&rows, roomy ? rows.w : rows.w / 2);

    for (enum knob knob = 0; knob < KNOBS; knob++)
        paint_setting(take_top(column.h ? &column : &rows, 1), screen, knob);
}

static void paint_player(struct box line, const struct screen *screen, const struct row *row)
{
    const struct view *view = screen->view;
    bool ready = row->id == view->id ? view->ready : row->ready;
    bool chosen = view_is_host(view) && row->id == screen->controls->chosen_id;
    struct box status = take_right(&line, 8), wins = take_right(&line, row->wins ? 9 : 0);

    paint_right(&status, ready ? ink.good : ink.faint, "%s",
                row->away ? "away"
                : ready   ? "ready"
                          : "waiting");
    paint_right(&wins, ink.accent, "%u win%s", row->wins, row->wins == 1 ? "" : "s");
    paint(&line, ink.good, "%s ", ready ? glyph("✓", "*") : " ");
    paint(&line,
          chosen                ? ink.banner
          : row->id == view->id ? ink.accent
                                : ink.plain,
          "%s", row->name);
    paint(&line, ink.faint, "%s", row->id == view->host ? " host" : row->bot ? " bot" : "");
}

static void draw_players(const struct screen *screen, struct box area)
{
    const struct table *table = &screen->view->table;
    uint32_t chosen_id = screen->controls->chosen_id;
    const struct row *chosen = table_find(table, chosen_id ? chosen_id : screen->view->id);
    struct box heading = take_top(&area, 1);
    size_t first = chosen ? (size_t)MAX(0, chosen - table->rows + 1 - area.h) : 0;

    paint(&heading, ink.bold, "%u of %u ready", table->ready, table->players);
    if (table->watchers)
        paint(&heading, ink.faint, ", %u watching", table->watchers);
    if (table->players > (uint32_t)area.h)
        paint_right(&heading, ink.faint, "%d shown", area.h);
    for (size_t i = first; i < table->count; i++)
        paint_player(take_top(&area, 1), screen, &table->rows[i]);
}

static const char *next_step(const struct view *view)
{
    if (view_is_host(view))
        return view->table.players > 1 ? "Enter starts the race when you like."
                                       : "Waiting for friends. B adds a bot.";
    return view->is_player && !view->ready ? "Press Space when you are ready."
                                           : "Waiting for the race to start.";
}

void lobby_draw(const struct screen *screen, struct layout *layout)
{
    const struct view *view = screen->view;
    struct box area = middle_of(layout->body, MIN(layout->body.w - 2, 120), layout->body.h);
    bool roomy = area.h >= ROOMY_ROWS;
    int ways = 2 * (int)screen->venue->count + (*view->invitation.url != '\0') +
               (*view->invitation.fetch != '\0');

    take_top(&area, roomy);
    draw_code(&view->invitation, &area);
    area.w = MIN(area.w, 64);
    paint_line(&area, ink.accent, "%s join with%s",
               address_is_loopback(screen->venue->addresses) ? "Locally," : "Friends",
               view->locked ? " the password" : "");
    draw_ways_in(screen, take_top(&area, MIN(ways, area.h - (roomy ? 9 : 6))));
    take_top(&area, 1);
    draw_settings(screen, &area, roomy);
    take_top(&area, roomy);
    draw_players(screen, take_left(&area, TEXT_COLUMNS));

    paint_centred(layout->news, ink.plain, "%s", next_step(view));
    if (view->is_player)
        layout_hint(&layout->keys, "Space", view->ready ? "not ready" : "ready");
    if (!view_is_host(view))
        return;
    layout_hint(&layout->keys, "Enter", "start");
    layout_hint(&layout->keys, "B", "bot");
    if (screen->controls->chosen_id)
        layout_hint(&layout->keys, "X", "remove");
    layout_hint(&layout->keys, glyph("↑↓", "Up Down"), "choose");
    if (!screen->controls->chosen_id)
        layout_hint(&layout->keys, glyph("←→", "Left Right"), "change");
}
