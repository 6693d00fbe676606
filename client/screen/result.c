#include "client/screen/result.h"

#include "client/paint/tiles.h"
#include "client/screen/rivals.h"

enum { TEXT_COLUMNS = 46 };

static void draw_finding(const struct finding *finding, struct box *area)
{
    const char *tick = glyph("✓ ", "");

    if (finding->verdict == VERDICT_WRONG_SEED)
        paint_wrapped(area, ink.alarm, "MISMATCH! The server's seed is not the one it promised.");
    else if (finding->verdict == VERDICT_WRONG_TILES)
        paint_wrapped(area, ink.alarm, "MISMATCH! Your tiles did not come from the promised seed.");
    else if (finding->verdict == VERDICT_UNKNOWN)
        paint_wrapped(area, ink.faint, "Tiles not checked: you missed the start.");
    else if (!finding->boards && !finding->unchecked)
        paint_wrapped(area, ink.good, "%sseed verified: it is the one promised", tick);
    else if (finding->unchecked)
        paint_wrapped(
            area, ink.good,
            "%stiles verified: %u moves replayed; %u from before a reconnection could not be", tick,
            finding->moves, finding->unchecked);
    else
        paint_wrapped(area, ink.good, "%stiles verified: %u move%s replayed", tick, finding->moves,
                      finding->moves == 1 ? "" : "s");
}

static void describe_headline(const struct screen *screen, char *text, size_t size)
{
    const struct winner *winner = &screen->view->result.winner;

    if (winner->id && winner->id == screen->view->id)
        text_format(text, size, "You win!");
    else if (winner->id)
        text_format(text, size, "%s wins!", winner->name);
    else if (screen->controls->mode == MODE_SOLO)
        text_format(text, size, "Game over");
    else
        text_format(text, size, "Nobody wins");
}

static void draw_board(const struct screen *screen, struct box *area)
{
    const struct view *view = screen->view;
    const struct row *winner = table_find(&view->result.table, view->result.winner.id);
    const struct board *board = winner && winner->board.size          ? &winner->board
                                : screen->controls->mode == MODE_SOLO ? &view->game.board
                                                                      : NULL;
    struct box room = { .w = area->w - TEXT_COLUMNS - 2, .h = area->h };

    if (!board || !board->size || room.w < 5 * board->size)
        return;
    struct pitch pitch = tiles_fit(board->size, room);
    int columns = tiles_size(board->size, pitch).w;
    *area = middle_of(*area, columns + 2 + TABLE_COLUMNS_MAX, area->h);
    tiles_paint(take_left(area, columns), pitch, board, NULL);
    take_left(area, 2);
}

static void draw_story(const struct screen *screen, struct box *area)
{
    const struct view *view = screen->view;
    char sentence[NOTICE_SIZE];

    view_tell_result(view, sentence, sizeof sentence);
    if (screen->controls->mode == MODE_SOLO && view->result.reason == END_STUCK)
        paint_wrapped(area, ink.bold, "No move is left: this board is lost, with a score of %u.",
                      view->game.score);
    else
        paint_wrapped(area, ink.bold, "%s", sentence);
    draw_finding(&view->result.finding, area);
}

void result_draw(const struct screen *screen, struct layout *layout)
{
    const struct view *view = screen->view;
    const char *record = view->result.record, *folder = screen->venue->records;
    enum mode mode = screen->controls->mode;
    struct box area = middle_of(layout->body, layout->body.w - 2, layout->body.h);
    bool roomy = area.h > 16;
    char text[1024];

    describe_headline(screen, text, sizeof text);
    take_top(&area, roomy);
    struct box banner = take_top(&area, roomy ? 3 : 1);
    paint_fill(banner, ink.banner, " ");
    layout_banner(middle_of(banner, banner.w, 1), ink.banner, text);
    take_top(&area, roomy);

    if (*record) {
        text_format(text, sizeof text, "%s%s%s", folder ? folder : "", folder ? "/" : "", record);
        struct box note = take_bottom(&area, 2 + text_columns(text) / MAX(area.w, 1));
        paint_line(&note, ink.faint, "%s", folder ? "Record:" : "Record, on the host's machine:");
        paint_wrapped(&note, ink.faint, "%s", text);
    }
    draw_board(screen, &area);
    area = middle_of(area, TABLE_COLUMNS_MAX, area.h);
    draw_story(screen, &area);
    take_top(&area, roomy);
    rivals_paint_final(&area, view);

    if (mode == MODE_SOLO)
        layout_hint(&layout->keys, "R", "try again");
    if (mode != MODE_MATCH)
        return;
    if (view->table.ready)
        paint_centred(layout->news, ink.good, "%u of %u ready for a rematch", view->table.ready,
                      view->table.players);
    if (view->is_player)
        layout_hint(&layout->keys, "Space", "rematch");
    layout_hint(&layout->keys, "Tab", "lobby");
    if (view_is_host(view))
        layout_hint(&layout->keys, "Enter", "start");
}
