#include "client/screen/rivals.h"

#include "client/paint/excerpt.h"
#include "client/paint/tiles.h"

enum { CARD_GAP = 2, CARD_TEXT_ROWS = 2 };

/* Beside a board that is being played, colour would draw the eye from it. */
static bool is_quiet(const struct view *view)
{
    return view_in_play(view);
}

/* The tiles must add up to the target before they can make it. A move adds 2.2 on average. */
static int progress(const struct view *view, const struct row *row, int whole)
{
    uint64_t sum = row->board.size ? board_sum(&row->board) : row->moves * UINT64_C(11) / 5;
    uint32_t lead = view->table.rows[0].best;

    if (row->state == RACER_WON)
        return whole;
    /* Where nobody will make the target, the mark to reach is the leader's score. */
    if (rules_are_for_score(&view->rules))
        return (int)(MIN(row->best, lead) * (uint64_t)whole / MAX(lead, 1));
    sum = MIN(MAX(sum, row->tile), view->rules.target - 1);
    return (int)(sum * (uint64_t)whole / MAX(view->rules.target, 1));
}

/* Returns false if the row is simply racing, and nothing was painted. */
static bool paint_status(struct box line, const struct view *view, const struct row *row)
{
    if (row->state == RACER_WON && row->won_ms)
        paint(&line, ink.good, "%s", text_tenths(row->won_ms).text);
    else if (row->away)
        paint(&line, ink.faint, "away");
    else if (row->waits)
        paint(&line, ink.faint, "%s", line.w < 9 ? "next" : "next race");
    else if (row->state != RACER_RACING)
        paint(&line, row->state == RACER_WON ? ink.good : ink.faint, "%s", state_words[row->state]);
    else if (row->handicap_s && !row->life)
        paint(&line, ink.faint, "at %s", text_clock(row->handicap_s * UINT64_C(1000)).text);
    else if (row->lagging && view_is_host(view))
        paint(&line, ink.accent, "%s", line.w < 9 ? "slow" : "slow link");
    else
        return false;
    return true;
}

static void paint_progress(struct box line, const struct view *view, const struct row *row)
{
    line = take_top(&line, 1);
    if (paint_status(line, view, row))
        return;
    if (row->close)
        paint_right(&line, is_quiet(view) ? ink.accent : ink.alarm, "!");
    paint_fill(take_left(&line, progress(view, row, line.w)), row->close ? ink.accent : ink.good,
               glyph("━", "="));
    paint_fill(line, ink.faint, glyph("─", "-"));
}

static void paint_racer(struct box *line, const struct view *view, const struct row *row)
{
    struct style style = row->away || state_gave_up(row->state) ? ink.faint : ink.plain;

    paint_name_among(line, row->id == view->id ? ink.accent : style, row->name,
                     NAMES_IN(view->table.rows, view->table.count));
}

/* `row` is NULL for the heading. */
static void paint_row(struct box line, const struct view *view, const struct row *row)
{
    int score_w = view->table.rows[0].best > 99999 ? 7 : 6;
    bool roomy = line.w >= 48;

    excerpt_paint_rank(&line, row ? row->rank : 0, view->table.players, row && row->id == view->id);

    struct box last = take_right(&line, line.w < 26 ? 0 : roomy ? 15 : 9);
    struct box tile = take_right(&line, roomy ? 7 : 5);
    struct box score = take_right(&line, roomy ? 8 : score_w);

    take_left(&tile, 1);
    take_left(&last, 1);
    if (!row) {
        paint_right(&score, ink.faint, "score");
        paint_right(&tile, ink.faint, "tile");
        paint(&last, ink.faint, "progress");
        return;
    }

    bool leads = row->id == view->table.lead.id;
    if (leads)
        paint_right(&line, ink.accent, "%s", glyph("★", "*"));
    paint_racer(&line, view, row);
    if (row->handicap_s)
        paint(&line, ink.faint, " +%us", row->handicap_s);
    paint_right(&score, leads ? ink.bold : ink.plain, "%u", row->best);
    if (is_quiet(view) && row->tile)
        paint_right(&tile, ink.faint, "%s", tile_text(row->tile, tile.w).text);
    else
        tile_paint_chip(tile, row->tile);
    paint_progress(last, view, row);
}

void rivals_paint_standings(struct box *area, const struct view *view)
{
    const struct table *table = &view->table;

    paint_row(take_top(area, 1), view, NULL);

    struct excerpt excerpt =
        excerpt_of(table->count, table->players, table_position(table, view->id), area->h);
    for (size_t line = 0; line < excerpt.lines; line++)
        paint_row(take_top(area, 1), view, &table->rows[excerpt_row(&excerpt, line)]);
    excerpt_paint_rest(area, &excerpt);
}

static void paint_card(struct box card, struct pitch pitch, const struct view *view,
                       const struct row *row)
{
    struct box title = take_top(&card, 1);

    paint_right(&title, is_quiet(view) ? ink.faint : ink.bold, " %u", row->score);
    if (row->id == view->table.lead.id)
        paint(&title, ink.accent, "%s", glyph("★", "*"));
    if (row->rank)
        paint(&title, ink.faint, "%u ", row->rank);
    paint_racer(&title, view, row);
    paint_progress(take_bottom(&card, 1), view, row);
    if (is_quiet(view))
        tiles_paint_quietly(card, pitch, &row->board);
    else
        tiles_paint(card, pitch, &row->board, NULL);
}

struct wall {
    const struct row *rows[TABLE_ROWS + 1];
    int count, across, down;
    struct pitch pitch;
};

static struct wall plan_wall(struct box area, const struct view *view, uint32_t except)
{
    int size = (int)view->rules.size;
    struct box least = tiles_least_size(size);
    int across_max = (area.w + CARD_GAP) / (least.w + CARD_GAP);
    int down_max = area.h / (least.h + CARD_TEXT_ROWS);
    struct wall wall = { .across = 1 };

    /* The leader has a place however low their rank. */
    for (size_t i = 0; i <= view->table.count; i++) {
        const struct row *row = i ? &view->table.rows[i - 1] : &view->table.lead;
        bool again = i && row->id == view->table.lead.id;

        if (!again && row->board.size == size && row->id != except &&
            wall.count < across_max * down_max)
            wall.rows[wall.count++] = row;
    }

    /* The largest tiles, and of those the fewest and the evenest rows. */
    for (int across = MIN(wall.count, across_max); across > 0; across--) {
        int down = (wall.count + across - 1) / across;
        struct box room = { .w = (area.w + CARD_GAP) / across - CARD_GAP,
                            .h = area.h / down - CARD_TEXT_ROWS };
        if (is_quiet(view))
            room = (struct box){ .w = MIN(room.w, 5 * size), .h = size };
        struct pitch pitch = tiles_fit(size, room);
        int gain = pitch.w * pitch.h - wall.pitch.w * wall.pitch.h;
        if (down <= down_max && (gain > 0 || (gain == 0 && down == wall.down))) {
            wall.across = across;
            wall.down = down;
            wall.pitch = pitch;
        }
    }
    return wall;
}

int rivals_wall_area(struct box area, const struct view *view)
{
    struct wall wall = plan_wall(area, view, 0);
    return wall.count * wall.pitch.w * wall.pitch.h;
}

int rivals_paint_boards(struct box area, const struct view *view, uint32_t except)
{
    struct wall wall = plan_wall(area, view, except);
    struct box card = tiles_size((int)view->rules.size, wall.pitch);

    card.h += CARD_TEXT_ROWS;
    int step_x = card.w + CARD_GAP, step_y = card.h + (wall.down * (card.h + 1) <= area.h);
    area = middle_of(area, wall.across * step_x - CARD_GAP, area.h);

    /* Those that are shown keep their places, or every change of rank would shuffle the wall. */
    for (int i = 0; i < wall.count; i++) {
        int place = 0;
        for (int other = 0; other < wall.count; other++)
            place += wall.rows[other]->id < wall.rows[i]->id;
        card.x = area.x + place % wall.across * step_x;
        card.y = area.y + place / wall.across * step_y;
        paint_card(card, wall.pitch, view, wall.rows[i]);
    }
    return wall.count;
}
