#include "client/screen/ranking.h"

#include "client/paint/excerpt.h"
#include "client/paint/tiles.h"

enum { ROOMY_COLUMNS = 46, WIDE_COLUMNS = 58, TALLY_LINES_LEAST = 4 };

/* Takes a column off the right of `line`. A NULL `value` paints its heading. */
static void paint_column(struct box *line, int columns, const char *heading, const uint32_t *value)
{
    struct box cell = take_right(line, columns);

    if (value)
        paint_right(&cell, *value ? ink.plain : ink.faint, "%u", *value);
    else
        paint_right(&cell, ink.faint, "%s", heading);
}

static bool anyone_finished(const struct table *table)
{
    return table->count && table->rows[0].state == RACER_WON && table->rows[0].won_ms;
}

/* A time says more than the tile, which for a finisher is the target, so in a narrow table it takes
 * the tile's place. `row` is NULL for the heading. */
static void paint_outcome(struct box *line, const struct table *table, const struct row *row,
                          bool roomy)
{
    bool timed = anyone_finished(table), finished = timed && row && row->state == RACER_WON;
    struct box time = take_right(line, timed ? 8 : 0);
    struct box tile = timed && !roomy ? time : take_right(line, roomy ? 7 : 5);

    take_left(&tile, tile.w > 7 ? 2 : 1);
    if (!row && timed)
        paint_right(&time, ink.faint, "time");
    if (!row && (roomy || !timed))
        paint_centred(tile, ink.faint, "tile");
    if (finished)
        paint_right(&time, ink.bold, "%s", text_tenths(row->won_ms).text);
    if (row && (roomy || !finished))
        tile_paint_chip(tile, row->tile);
}

static void paint_place(struct box line, const struct race_result *result, const struct row *row)
{
    bool roomy = line.w >= ROOMY_COLUMNS, wide = line.w >= WIDE_COLUMNS;
    bool own = row && row->id == result->own_id;
    bool gave_up = row && state_gave_up(row->state);
    struct style style = own ? ink.accent : gave_up ? ink.faint : ink.plain;

    excerpt_paint_rank(&line, row ? row->place : 0, result->table.players, own);
    if (result->match_race)
        paint_column(&line, 7, "points", row ? &row->points : NULL);
    else
        paint_column(&line, 5, "wins", row ? &row->wins : NULL);
    if (wide)
        paint_column(&line, 7, "moves", row ? &row->moves : NULL);
    paint_outcome(&line, &result->table, row, roomy);
    paint_column(&line, 7, "score", row ? &row->best : NULL);
    if (!row)
        return;
    paint_name_among(&line, style, row->name, NAMES_IN(result->table.rows, result->table.count));
    if (row->state == RACER_WAITING)
        paint(&line, ink.faint, " did not race");
    else if (gave_up)
        paint(&line, ink.faint, " %s", state_words[row->state]);
    else if (row->handicap_s)
        paint(&line, ink.faint, " +%us", row->handicap_s);
}

void ranking_paint_race(struct box *area, const struct view *view)
{
    const struct table *table = &view->result.table;

    paint_place(take_top(area, 1), &view->result, NULL);

    struct excerpt excerpt = excerpt_of(table->count, table->players,
                                        table_position(table, view->result.own_id), area->h);
    for (size_t line = 0; line < excerpt.lines; line++)
        paint_place(take_top(area, 1), &view->result, &table->rows[excerpt_row(&excerpt, line)]);
    excerpt_paint_rest(area, &excerpt);
}

/* From left to right come the figures that the table is sorted by, and then what there is room for.
 * `has` is NULL for the heading. */
static void paint_figures(struct box *line, enum scope scope, const struct tally *has)
{
    const struct totals *totals = has ? &has->in[scope] : NULL;
    bool evening = scope == SCOPE_EVENING, roomy = line->w >= ROOMY_COLUMNS - 6;
    struct box time = take_right(line, evening && line->w >= WIDE_COLUMNS - 6 ? 10 : 0);

    if (!has)
        paint_right(&time, ink.faint, "best time");
    else if (has->best_ms)
        paint_right(&time, ink.plain, "%s", text_tenths(has->best_ms).text);
    if (roomy)
        paint_column(line, 6, "races", has ? &totals->races : NULL);
    if (evening)
        paint_column(line, 7, "best", has ? &has->best : NULL);
    else
        paint_column(line, 5, "wins", has ? &totals->wins : NULL);
    paint_column(line, 7, "points", has ? &totals->points : NULL);
    if (evening)
        paint_column(line, 5, "wins", has ? &totals->wins : NULL);
}

int ranking_tally_rows(const struct view *view)
{
    size_t count = view_table(view)->count;

    return count ? 1 + (int)MIN(count, TALLY_LINES_LEAST) : 0;
}

void ranking_paint_tally(struct box *area, const struct view *view, enum scope scope,
                         size_t scrolled)
{
    const struct tally_table *table = &view->tables[scope];
    size_t own = view->is_player ? tally_table_position(table, view->name) : SIZE_MAX;

    /* It is left out rather than cut down to a row or two. */
    if (!table->count || area->h < ranking_tally_rows(view))
        return;

    struct box heading = take_top(area, 1);
    paint_figures(&heading, scope, NULL);
    paint(&heading, ink.bold, "The %s", scope_words[scope]);

    size_t first = MIN(scrolled, table->count - MIN(table->count, (size_t)MAX(area->h, 1)));
    struct excerpt excerpt =
        excerpt_of(table->count - first, MAX(table->people, table->count) - first,
                   own == SIZE_MAX || own < first ? SIZE_MAX : own - first, area->h);
    for (size_t i = 0; i < excerpt.lines; i++) {
        size_t index = first + excerpt_row(&excerpt, i);
        const struct tally_entry *entry = &table->entries[index];
        struct box line = take_top(area, 1);

        paint_figures(&line, scope, &entry->has);
        excerpt_paint_rank(&line, entry->place, table->people, index == own);
        paint_name_among(&line, index == own ? ink.accent : ink.plain, entry->name,
                         NAMES_IN(table->entries, table->count));
    }
    excerpt_paint_rest(area, &excerpt);
}
