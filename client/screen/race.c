/* The race, as a player and as a watcher see it. */
#include "client/screen/screen.h"

#include "client/paint/tiles.h"
#include "client/screen/phrases.h"
#include "client/screen/rivals.h"

enum { SIDE_COLUMNS = 34, GAP_COLUMNS = 2 };

void race_draw_wall(const struct view *view, struct box area)
{
    struct box note = take_top(&area, area.h > 12);

    area = middle_of(area, area.w - 2, area.h);
    struct box rest = area, side = take_right(&rest, SIDE_COLUMNS + 1);
    int wall = rivals_wall_area(area, view);

    /* Each board has its rank on it, so the table is only for room that they cannot use. */
    if (wall && rivals_wall_area(rest, view) == wall) {
        area = rest;
        side = middle_of(side, side.w - 2, side.h);
        rivals_paint_standings(&side, view);
    }
    if (wall) {
        int shown = rivals_paint_boards(area, view, 0);
        if ((uint32_t)shown < view->table.players)
            paint_right(&note, ink.faint, "the first %d of %u ", shown, view->table.players);
    } else {
        area = middle_of(area, TABLE_COLUMNS_MAX, area.h);
        rivals_paint_standings(&area, view);
    }
}

static void paint_figure(struct box *line, const char *label, uint32_t value, uint32_t out_of)
{
    paint(line, ink.faint, "%s ", label);
    paint(line, ink.bold, "%u", value);
    if (out_of)
        paint(line, ink.faint, "/%u", out_of);
    take_left(line, 2);
}

static void paint_figures(struct box line, const struct view *view)
{
    const struct row *own = table_find(&view->table, view->id);

    take_left(&line, 1);
    paint_figure(&line, "Score", view->game.score, 0);
    if (own)
        paint_figure(&line, "Rank", own->rank, view->table.players);
    if (view->game.life > 1 || view->rules.lives > 1 || (own && view->rules.lives))
        paint_figure(&line, "Life", view->game.life, view->rules.lives);
    if (line.w >= 12)
        paint_figure(&line, "Moves", view->game.moves, 0);
}

static struct pitch own_pitch(const struct view *view, struct box area)
{
    take_top(&area, 1); /* for the figures */
    return tiles_fit(view->game.board.size, area);
}

void race_draw_board(const struct view *view, struct box *area)
{
    struct pitch pitch = own_pitch(view, *area);
    struct box size = tiles_size(view->game.board.size, pitch);
    struct box figures = take_top(area, 1), board = take_top(area, size.h);

    if (size.w > board.w || size.h > board.h) {
        layout_banner(figures, ink.alarm, "Window too small");
    } else {
        take_left(&figures, (board.w - size.w) / 2);
        paint_figures(figures, view);
    }
    tiles_paint(middle_of(board, size.w, size.h), pitch, &view->game.board, &view->turn);
}

static void draw_rivals(const struct view *view, struct box area)
{
    /* A long table leaves room for two rows of small boards, or else half of the height. */
    int for_boards =
        view->rules.boards == BOARDS_ALL ? MIN(area.h / 2, 2 * ((int)view->rules.size + 2)) : 0;
    struct box table = take_top(&area, MIN((int)view->table.count + 1, area.h - for_boards));

    table = middle_of(table, TABLE_COLUMNS_MAX, table.h);
    rivals_paint_standings(&table, view);
    take_top(&area, 1);
    rivals_paint_boards(area, view, view->id);
}

bool race_draw_board_and_rivals(const struct view *view, struct box area)
{
    int size = view->game.board.size;

    if (area.w < 5 * size + SIDE_COLUMNS + GAP_COLUMNS + 4) {
        race_draw_board(view, &area);
        if (area.h < 3)
            return false;
        area = middle_of(area, MIN(area.w - 2, TABLE_COLUMNS_MAX), area.h);
        rivals_paint_standings(&area, view);
        return true;
    }
    take_left(&area, 1);
    take_right(&area, 2);
    struct box room = area;
    take_right(&room, SIDE_COLUMNS + GAP_COLUMNS);
    int board_w = tiles_size(size, own_pitch(view, room)).w;
    area = middle_of(area, board_w + 2 * TABLE_COLUMNS_MAX, area.h);
    room = take_left(&area, board_w);
    race_draw_board(view, &room);
    take_left(&area, GAP_COLUMNS);
    draw_rivals(view, area);
    return true;
}

static const char *own_news(const struct view *view)
{
    const struct row *own = table_find(&view->table, view->id);

    if (own && own->waits)
        return "Too late for this race. You are in the next.";
    if (prediction_awaits_retry(&view->prediction))
        return "Your new board is on its way.";
    if (view->state == RACER_STUCK)
        return view_in_play(view) ? "Stuck: this board is lost. R to retry."
                                  : "Your last board is lost.";
    if (view->state == RACER_WON)
        return "You made it! The others play on.";
    return view->state == RACER_RESIGNED ? "You gave up." : NULL;
}

/* The leader if they are close, and else the best ranked who is; never this seat. */
static const struct row *close_rival(const struct view *view)
{
    const struct table *table = &view->table;

    if (table->lead.close && table->lead.id != view->id)
        return &table->lead;
    for (size_t i = 0; i < table->count; i++)
        if (table->rows[i].close && table->rows[i].id != view->id)
            return &table->rows[i];
    return NULL;
}

void race_draw_news(const struct view *view, struct box line, bool table_shown, uint64_t now_ms)
{
    const struct table *table = &view->table;
    const struct row *leader = &table->lead, *own = table_find(table, view->id),
                     *close = close_rival(view);
    bool leader_unseen =
        leader->id && leader->id != view->id && (!table_shown || !table_find(table, leader->id));
    char text[NAME_BYTES_MAX + 64];

    if (view->paused)
        layout_banner(line, ink.banner, "The race is paused.");
    else if (own_news(view))
        layout_banner(line, view_in_play(view) ? ink.alarm : ink.faint, own_news(view));
    else if (view->ends_ms && leader->state == RACER_WON)
        paint_centred(line, ink.accent, "Finish for a place! %s won in %s.", leader->name,
                      text_tenths(leader->won_ms).text);
    else if (leader->id && view->lead_changed_ms && now_ms < view->lead_changed_ms + NEWS_MS / 2)
        paint_centred(line, ink.plain, "%s the lead!",
                      leader->id == view->id
                          ? "You take"
                          : text_format(text, sizeof text, "%s takes", leader->name));
    else if (close)
        paint_centred(line, ink.accent, "%s is close, with %u!", close->name, close->tile);
    else if (own && table->ahead.best > own->best)
        paint_centred(line, ink.faint, "%u behind %s", table->ahead.best - own->best,
                      table->ahead.name);
    else if (leader_unseen)
        paint_centred(line, ink.faint, "%s leads with %u", leader->name, leader->score);
}

void race_draw(const struct view *view, struct layout *layout, uint64_t now_ms)
{
    bool table_shown = true;

    if (view_in_play(view))
        table_shown = race_draw_board_and_rivals(view, layout->body);
    else
        race_draw_wall(view, layout->body);
    race_draw_news(view, layout->news, table_shown, now_ms);

    if (view_in_play(view) && view->state == RACER_STUCK)
        layout_hint(&layout->keys, "R", "retry");
    else if (view_in_play(view))
        layout_hint(&layout->keys, glyph("←↑↓→", "Arrows"), "move");
    if (view_in_play(view))
        layout_hint(&layout->keys, "G", "give up");
    paint_orders(&layout->keys, view, "pe");
}

/* The race clock counts down if there is a time limit, or a winner to finish behind. */
struct layout race_layout(const struct view *view, struct box window, const char *title,
                          uint64_t now_ms)
{
    uint64_t left_ms = view_left_ms(view, now_ms);
    char goal[32] = "best score", corner[NAME_BYTES_MAX + 1];

    if (!rules_are_for_score(&view->rules))
        text_format(goal, sizeof goal, "to %u", view->rules.target);
    if (!view->described || view->phase != PHASE_RACING)
        text_copy(corner, sizeof corner, view->is_player ? view->name : "");
    else if (left_ms == NEVER)
        text_format(corner, sizeof corner, "%s  %s", goal,
                    text_clock(view_clock_ms(view, now_ms)).text);
    else
        text_format(corner, sizeof corner, "%s  %s left", goal, text_clock(left_ms + 999).text);

    struct layout layout = layout_paint(window, title, corner);
    if (view_in_last_seconds(view, now_ms))
        paint_right(&window, ink.alarm, " %s left!", text_clock(left_ms + 999).text);
    return layout;
}

static bool has_notice(const struct view *view, uint64_t now_ms)
{
    return *view->notice && now_ms < view->notice_ms + NEWS_MS;
}

void race_draw_notice(const struct view *view, struct box line, uint64_t now_ms)
{
    if (has_notice(view, now_ms))
        layout_banner(line, view_in_play(view) ? ink.accent : ink.banner, view->notice);
}

uint64_t race_next_change_ms(const struct view *view, uint64_t now_ms)
{
    uint64_t next = NEVER, counts_to = interval_ends_ms(view);

    if (view->phase == PHASE_RACING && !view->paused)
        next = now_ms + 1000 - view_clock_ms(view, now_ms) % 1000;
    if (counts_to != NEVER && now_ms < counts_to)
        next = MIN(next, now_ms + (counts_to - now_ms - 1) % 1000 + 1);
    if (has_notice(view, now_ms))
        next = MIN(next, view->notice_ms + NEWS_MS);
    return next;
}
