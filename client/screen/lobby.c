/* The lobby: what to tell friends, the settings, and who is there. */
#include "client/screen/screen.h"

#include "client/paint/excerpt.h"
#include "client/paint/picture.h"
#include "client/screen/phrases.h"
#include "client/screen/ranking.h"

enum { TEXT_COLUMNS_MOST = 64, TEXT_COLUMNS_LEAST = 40, ROOMY_ROWS = 17 };
enum { UNREACHED_MS = 60000 };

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

/* What there is to say of a player besides the name, for which the rest of the line is left. */
static void paint_marks(struct box *line, const struct view *view, const struct row *row)
{
    bool ready = row->id == view->id ? view->ready : row->ready;
    bool match = view->on_show == SCOPE_MATCH && view->rules.best_of > 1;
    uint32_t count = match ? row->points : row->wins;
    struct box status = take_right(line, 8);

    paint_right(&status, ready ? ink.good : ink.faint, "%s",
                row->away ? "away"
                : ready   ? "ready"
                          : "waiting");
    if (count)
        paint_right(line, ink.accent, " %u %s%s", count, match ? "pt" : "win", text_plural(count));
    if (row->handicap_s)
        paint_right(line, ink.plain, " +%us", row->handicap_s);
    if (row->lagging && view_is_host(view))
        paint_right(line, ink.accent, " slow link");
    paint(line, ink.good, "%s ", ready ? glyph("✓", "*") : " ");
}

static void paint_player(struct box line, const struct screen *screen, const struct row *row)
{
    const struct view *view = screen->view;
    bool chosen = row->id == screen->controls->cursor.id;
    const char *role = row->id == view->host ? (view->stands_in ? " stands in" : " host")
                       : row->bot            ? " bot"
                                             : "";
    struct style style = row->id == view->id ? ink.accent : ink.plain;

    paint_marks(&line, view, row);

    struct box name = take_left(&line, MIN(text_columns(row->name), line.w - text_columns(role)));
    paint_name_among(&name, chosen ? ink.banner : style, row->name,
                     NAMES_IN(view->table.rows, view->table.count));
    paint(&line, ink.faint, "%s", role);
}

static void paint_count(struct box line, const struct view *view)
{
    const struct table *table = &view->table;
    char watchers[32];

    paint(&line, ink.bold, "%u of %u ready", table->ready, table->present);
    paint_right(&line, ink.accent, " %s",
                sentence_match_race(view->match_race, view->rules.best_of).text);
    text_format(watchers, sizeof watchers, ", %u watching", table->watchers);
    if (table->watchers && text_columns(watchers) <= line.w)
        paint(&line, ink.faint, "%s", watchers);
}

/* A list that is too long shows its top and one's own row; or it scrolls with the host's cursor. */
static void draw_players(const struct screen *screen, struct box *area)
{
    const struct view *view = screen->view;
    const struct table *table = &view->table;
    size_t chosen = table_position(table, screen->controls->cursor.id);

    paint_count(take_top(area, 1), view);

    struct excerpt excerpt =
        excerpt_of(table->count, table->players, table_position(table, view->id), area->h);
    size_t first = chosen != SIZE_MAX && chosen >= excerpt.lines ? chosen + 1 - excerpt.lines : 0;
    for (size_t line = 0; line < excerpt.lines; line++) {
        size_t row = chosen == SIZE_MAX ? excerpt_row(&excerpt, line) : first + line;
        paint_player(take_top(area, 1), screen, &table->rows[row]);
    }
    excerpt_paint_rest(area, &excerpt);
}

/* Someone whose later start is past the time limit, or else past the end of the last race. */
static const struct row *held_too_long(const struct view *view)
{
    const struct race_result *result = &view->result;
    uint64_t length_ms = rules_time_limit_ms(&view->rules);

    if (length_ms == NEVER && result->known && result->reason == END_TARGET)
        length_ms = result->ms;
    for (const struct row *row = view->table.rows; row < view->table.rows + view->table.count;
         row++)
        if (row->handicap_s && row->handicap_s * UINT64_C(1000) >= length_ms)
            return row;
    return NULL;
}

static const char *next_step(const struct screen *screen)
{
    const struct view *view = screen->view;

    if (screen->controls->cursor.id && view->has_matches)
        return "Left and Right set a later start.";
    if (view_is_host(view) && view->stands_in)
        return "You stand in until the host is back.";
    if (view_is_host(view))
        return view->table.players > 1 ? "Enter starts the race when you like."
                                       : "Waiting for friends. B adds a bot.";
    return view->is_player && !view->ready ? "Press Space when you are ready."
                                           : "Waiting for the race to start.";
}

static void draw_last_race(const struct view *view, struct box *area)
{
    const struct race_result *result = &view->result;
    const struct match_champion *champion = &result->champion;

    if (!result->known || (!result->winner.id && !*champion->name))
        return;

    struct box line = take_bottom(area, 1);
    if (*champion->name)
        paint(&line, ink.plain, "%s",
              sentence_champion(champion->name, champion->points, champion->wins).text);
    else
        paint(&line, ink.plain, "%s", sentence_last_race(&result->winner, result->reason).text);
}

static void draw_keys(const struct screen *screen, struct box *line)
{
    const struct view *view = screen->view;
    const struct cursor *cursor = &screen->controls->cursor;
    bool host = view_may(view, "SET"), warms_up = screen->controls->warm_up.in_lobby;

    if (cursor_in_settings(cursor))
        layout_hint(line, "Esc", "back");
    else if (view->is_player && !cursor->id)
        layout_hint(line, "Space", view->ready ? "not ready" : "ready");
    paint_orders(line, view, cursor->id ? "xmo\n" : "\n");
    if (host && !cursor_in_settings(cursor))
        layout_hint(line, "B", "bot");
    if (host && !warms_up)
        layout_hint(line, glyph("←↑↓→", "Arrows"), "choose");
    if (host)
        layout_hint(line, "U", warms_up ? "settings" : "warm up");
    if (warm_up_is_open(&screen->controls->warm_up, view))
        layout_hint(line, "I", screen->controls->invites ? "back" : "invite");
    if (view->result.known)
        layout_hint(line, "Tab", "result");
    if (view_table(view)->count)
        layout_hint(line, "T", "table");
    paint_orders(line, view, "r");
}

static void draw_invitation(const struct screen *screen, struct box *area, bool roomy)
{
    const struct view *view = screen->view;
    struct box heading = take_top(area, 1);

    paint(&heading, ink.accent, "%s join with%s",
          address_is_loopback(screen->server_info->addresses) ? "Locally," : "Friends",
          view->locked ? " the password" : "");
    if (view->server_addresses.has_choice)
        paint(&heading, ink.faint, " (N: another address)");
    ways_in_paint(screen, area, area->h - (roomy ? 11 : 7));
    take_top(area, roomy);
}

static void draw_warm_up(const struct screen *screen, struct box *area, bool roomy)
{
    paint_centred(take_top(area, 1), ink.plain, "Arrows slide tiles; two alike merge.");
    take_top(area, roomy);
    warm_up_draw(&screen->controls->warm_up, area);
}

/* A person who came through a proxy on this machine shows that there is a way in, too. */
uint64_t lobby_advice_ms(const struct screen *screen)
{
    const struct view *view = screen->view;

    if (!view_is_host(view) || !view->server_addresses.unreached || view->people > 1)
        return NEVER;
    return screen->client->seated_ms + UNREACHED_MS;
}

static void draw_advice(const struct view *view, struct box line)
{
    bool has_choice = view->server_addresses.has_choice;

    if (line.w < 76)
        paint_centred(line, ink.accent, "Check firewall, guest Wi-Fi%s",
                      has_choice ? "; or try N" : "");
    else if (has_choice)
        paint_centred(
            line, ink.accent,
            "Nobody yet? Open your firewall, leave guest Wi-Fi, or try another address: N");
    else
        paint_centred(line, ink.accent,
                      "Nobody yet? Open your firewall; on guest Wi-Fi, move to a phone's hotspot.");
}

void lobby_draw(const struct screen *screen, struct layout *layout)
{
    const struct view *view = screen->view;
    const struct row *held = view_is_host(view) ? held_too_long(view) : NULL;
    struct box area = middle_of(layout->body, MIN(layout->body.w - 2, 120), layout->body.h);
    bool roomy = area.h >= ROOMY_ROWS, invites = controls_show_invitation(screen->controls, view);

    draw_keys(screen, &layout->keys);
    if (view->fixed_seed)
        paint_known_tiles(&area);
    take_top(&area, area.h > 24);

    struct box whole = area;
    if (invites)
        draw_code(&view->invitation, &area);
    else
        draw_warm_up(screen, &area, roomy);
    take_top(&area, invites && roomy && area.h <= 24);
    area.w = MIN(area.w, TEXT_COLUMNS_MOST);
    if (cursor_in_settings(&screen->controls->cursor)) {
        lobby_settings_draw(screen, area, layout->news);
        return;
    }
    /* It is no use in two pieces, so where it is too long it has the last row, under the code. */
    if (invites && text_columns(view->invitation.fetch) > area.w) {
        struct box line = take_bottom(&whole, text_rows(view->invitation.fetch, whole.w));
        area.h -= line.h;
        paint_fill(line, ink.plain, " ");
        paint_wrapped(&line, ink.bold, "%s", view->invitation.fetch);
    }
    if (roomy || view->result.missed)
        draw_last_race(view, &area);
    if (invites)
        draw_invitation(screen, &area, roomy);
    lobby_settings_draw_preset(screen, &area);
    take_top(&area, roomy);
    draw_players(screen, &area);
    take_top(&area, 1);
    ranking_paint_tally(&area, view, view->on_show, 0);
    if (held)
        paint_centred(layout->news, ink.alarm, "+%us is longer than the race, for %s.",
                      held->handicap_s, held->name);
    else if (screen->now_ms >= lobby_advice_ms(screen) && !screen->controls->cursor.id)
        draw_advice(view, layout->news);
    else
        paint_centred(layout->news, ink.plain, "%s", next_step(screen));
}
