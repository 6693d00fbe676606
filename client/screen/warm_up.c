/* The warm-up board, and a race as it looks to someone who is not in it. */
#include "client/paint/tiles.h"
#include "client/screen/phrases.h"
#include "client/screen/rivals.h"
#include "client/screen/screen.h"

enum { BESIDE_COLUMNS = 38, UNDER_ROWS = 6, CAPTION_COLUMNS = 28 };

void warm_up_draw(const struct warm_up *warm_up, struct box *area)
{
    const struct racer *player = &warm_up->game.player;
    int size = player->game.board.size;
    bool beside = area->w >= MAX(5 * size, CAPTION_COLUMNS) + BESIDE_COLUMNS;
    struct box room = { .w = beside ? MIN(area->w - BESIDE_COLUMNS - 2, area->w / 2) : area->w,
                        .h = area->h - 2 - (beside ? 0 : UNDER_ROWS) };
    struct pitch pitch = tiles_fit(size, room);
    struct box board = tiles_size(size, pitch);

    room = beside ? take_left(area, MAX(board.w, CAPTION_COLUMNS)) : take_top(area, board.h + 1);
    take_left(area, beside ? 2 : 0);
    if (player->state == RACER_STUCK)
        paint_centred(take_top(&room, 1), ink.accent, "Stuck. A move starts over.");
    else
        paint_centred(take_top(&room, 1), ink.accent, "Warm-up: it does not count");
    tiles_paint(middle_of(take_top(&room, board.h), board.w, board.h), pitch, &player->game.board,
                &warm_up->game.turn);
    paint_centred(room, ink.faint, "%u points", player->game.score);
}

/* Whoever has just gone out of play first sees how their board ended. */
void race_draw_from_outside(const struct screen *screen, struct layout *layout)
{
    const struct view *view = screen->view;
    const struct controls *controls = screen->controls;
    bool open = warm_up_is_open(&controls->warm_up, view), table_shown = true;
    struct box area = middle_of(layout->body, layout->body.w - 2, layout->body.h);

    if (open) {
        warm_up_draw(&controls->warm_up, &area);
        area = middle_of(area, TABLE_COLUMNS_MAX, area.h);
        rivals_paint_standings(&area, view);
        take_top(&area, 1);
        rivals_paint_boards(area, view, 0);
    } else if (controls->out_ms && screen->now_ms < controls->out_ms + NEWS_MS && view->game.life) {
        table_shown = race_draw_board_and_rivals(view, layout->body);
    } else {
        race_draw_wall(view, layout->body);
    }
    race_draw_news(view, layout->news, table_shown, screen->now_ms);
    if (open)
        layout_hint(&layout->keys, "U", "watch");
    else if (view->is_player)
        layout_hint(&layout->keys, glyph("←↑↓→", "Arrows"), "warm up");
    paint_orders(&layout->keys, view, "pe");
}
