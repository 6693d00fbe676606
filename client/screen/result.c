/* After a race: the winner, the ranking, the evening's wins, and whether the tiles were fair. */
#include "client/screen/screen.h"

#include "client/paint/tiles.h"
#include "client/screen/phrases.h"
#include "client/screen/ranking.h"
#include "client/screen/rivals.h"

enum { TEXT_COLUMNS = 46 };

static void draw_finding(const struct finding *finding, struct box *area)
{
    const char *tick = glyph("✓ ", "");

    if (finding->verdict == VERDICT_WRONG_SEED)
        paint_wrapped(area, ink.alarm, "MISMATCH! The server's seed is not the one it promised.");
    else if (finding->verdict == VERDICT_WRONG_TILES)
        paint_wrapped(area, ink.alarm, "MISMATCH! Your tiles did not come from the promised seed.");
    else if (finding->verdict == VERDICT_UNKNOWN || !finding->moves)
        return;
    else if (finding->unchecked)
        paint_wrapped(
            area, ink.good,
            "%stiles verified: %u moves replayed; %u from before a reconnection could not be", tick,
            finding->moves, finding->unchecked);
    else
        paint_wrapped(area, ink.good, "%stiles verified: %u move%s replayed", tick, finding->moves,
                      text_plural(finding->moves));
}

void result_paint_board(struct box *area, const struct board *board)
{
    struct box room = { .w = area->w - TEXT_COLUMNS - 2, .h = area->h };

    if (!board->size || room.w < 5 * board->size)
        return;
    struct pitch pitch = tiles_fit(board->size, room);
    int columns = tiles_size(board->size, pitch).w;
    *area = middle_of(*area, columns + 2 + TABLE_COLUMNS_MAX, area->h);
    tiles_paint(take_left(area, columns), pitch, board, NULL);
    take_left(area, 2);
}

static void draw_banner(const struct race_result *result, struct box *area, bool tall)
{
    struct sentence match = sentence_match_race(result->match_race, result->best_of);
    struct sentence headline =
        sentence_headline(&result->winner, result->reason, result->winner.id == result->own_id);
    bool numbered = *match.text && result->reason != END_CANCELLED;
    char text[2 * sizeof headline];

    text_format(text, sizeof text, "%s%s%s", numbered ? match.text : "", numbered ? ": " : "",
                headline.text);
    layout_banner(take_top(area, tall ? 3 : 1), ink.banner, text);
}

static bool is_best_of_evening(const struct view *view, const struct row *own)
{
    const struct tally_table *table = view_table(view);
    size_t at = tally_table_position(table, view->name);

    return at != SIZE_MAX && own->best && own->best == table->entries[at].has.best &&
           table->entries[at].has.in[SCOPE_EVENING].races >= 2;
}

/* One true thing about this person's race: the most cheering that there is. */
static void draw_own_race(const struct view *view, struct box *area)
{
    const struct race_result *result = &view->result;
    const struct row *own = table_find(&result->table, result->own_id);

    if (!own || !own->moves || result->reason == END_CANCELLED)
        return;

    bool follows = own > result->table.rows && own[-1].rank + 1 == own->rank;
    uint32_t gap = follows ? own[-1].best - MIN(own[-1].best, own->best) : 0;
    uint32_t climbed = view->place_before - MIN(view->place_before, own->place);
    if (is_best_of_evening(view, own))
        paint_wrapped(area, ink.accent, "Your best score of the evening: %u.", own->best);
    else if (climbed)
        paint_wrapped(area, ink.accent, "Up %u place%s from the last race.", climbed,
                      text_plural(climbed));
    else if (gap)
        paint_wrapped(area, ink.accent, "%u point%s behind %s.", gap, text_plural(gap),
                      own[-1].name);
    else
        paint_wrapped(area, ink.accent, "You reached %u in %u move%s.", own->tile, own->moves,
                      text_plural(own->moves));
}

/* A crowd's ranking would fill any window, so it leaves rows for the evening's table, as long as it
 * keeps as many itself. */
static void draw_tables(const struct view *view, struct box area)
{
    int least = ranking_tally_rows(view);
    int spared = least && area.h > 2 * least ? MAX(least, area.h / 3) + 1 : 0;

    area.h -= spared;
    ranking_paint_race(&area, view);
    area.h += spared;
    take_top(&area, 1);
    ranking_paint_tally(&area, view, view->on_show, 0);
}

static void draw_race(const struct view *view, struct box area)
{
    const struct race_result *result = &view->result;
    const struct row *winner = table_find(&result->table, result->winner.id);
    bool roomy = area.h > 16;

    area = middle_of(area, area.w - 2, area.h);
    take_top(&area, area.h > 24);
    /* At 80x24 a match needs the rows for its table. */
    draw_banner(result, &area, result->best_of > 1 ? area.h > 24 : roomy);
    take_top(&area, roomy);
    if (*result->record_error) {
        struct box note = take_bottom(&area, 1);
        paint(&note, ink.accent, "No record: %s", result->record_error);
    }
    if (result->fixed_seed)
        paint_known_tiles(&area);
    if (winner)
        result_paint_board(&area, &winner->board);
    area = middle_of(area, TABLE_COLUMNS_MAX, area.h);
    paint_wrapped(&area, ink.bold, "%s", sentence_result(&result->winner, result->reason).text);
    draw_own_race(view, &area);
    draw_finding(&result->finding, &area);
    take_top(&area, roomy);
    draw_tables(view, area);
}

void result_draw(const struct screen *screen, struct layout *layout)
{
    const struct view *view = screen->view;
    bool podium = controls_page(screen->controls, view) == PAGE_PODIUM;

    if (podium)
        podium_draw(view, layout->body);
    else
        draw_race(view, layout->body);

    bool match_goes_on = view->match_race > 1;
    if (view->table.ready)
        paint_centred(layout->news, ink.good, "%u of %u ready for %s", view->table.ready,
                      view->table.present, match_goes_on ? "the next race" : "a rematch");
    if (view->is_player)
        layout_hint(&layout->keys, "Space", match_goes_on ? "ready" : "rematch");
    layout_hint(&layout->keys, "Tab", podium ? "result" : "lobby");
    paint_orders(&layout->keys, view, "\n");
    if (controls_can_review(view))
        layout_hint(&layout->keys, "V", "review");
    if (view_table(view)->count)
        layout_hint(&layout->keys, "T", "table");
}
