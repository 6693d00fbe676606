/* The times when a race is on or about to be, and this seat has no board to look at: the countdown,
 * a pause, and a later start. */
#include "client/screen/screen.h"

#include "client/paint/picture.h"
#include "client/screen/phrases.h"
#include "client/screen/rivals.h"

bool interval_is_on(const struct view *view)
{
    if (view->phase != PHASE_RACING)
        return view->phase == PHASE_COUNTDOWN;
    return view->paused || view->own_start_ms || (view->board_withheld && view_in_play(view));
}

uint64_t interval_ends_ms(const struct view *view)
{
    if (view->phase == PHASE_COUNTDOWN)
        return view->go_ms;
    if (view->paused)
        return view->resume_ms ? view->resume_ms : NEVER;
    return view->own_start_ms ? view->go_ms + view->own_start_ms : NEVER;
}

/* It stays at 1 until the board is there, however late that is. */
static void draw_seconds(struct box area, uint64_t ends_ms, uint64_t now_ms)
{
    uint64_t left_ms = ends_ms > now_ms ? ends_ms - now_ms : 1;
    uint32_t seconds = (uint32_t)((left_ms + 999) / 1000);
    struct picture digits = picture_of_number(seconds);

    if (picture_fit(&digits, area, 8))
        picture_paint(area, ink.accent, &digits);
    else
        paint_centred(middle_of(area, area.w, 1), ink.accent, "%u", seconds);
}

static void draw_countdown(const struct view *view, struct box area, uint64_t now_ms)
{
    const struct row *own = table_find(&view->table, view->id);
    struct box note = take_bottom(&area, 1), goal = take_bottom(&area, 1);

    take_bottom(&area, 1);
    draw_seconds(area, interval_ends_ms(view), now_ms);
    if (view->paused) {
        paint_centred(goal, ink.bold, "Get ready. The race goes on.");
    } else if (view->own_start_ms) {
        paint_centred(goal, ink.bold, "You start later: the others are off.");
        paint_centred(note, ink.plain, "You start in %s.",
                      text_clock(view->own_start_ms + 999 -
                                 MIN(view->own_start_ms, view_clock_ms(view, now_ms)))
                          .text);
    } else {
        paint_centred(goal, ink.bold, "Get ready: %s wins.", sentence_goal(&view->rules).text);
        if (own && own->handicap_s)
            paint_centred(note, ink.plain, "You start %u s after the others.", own->handicap_s);
        else
            paint_centred(note, ink.plain, "%s",
                          sentence_match_race(view->match_race, view->rules.best_of).text);
    }
}

static void draw_pause(const struct view *view, struct box area)
{
    layout_banner(take_top(&area, area.h > 13 ? 3 : 1), ink.banner, "Paused");
    take_top(&area, 1);
    paint_centred(take_top(&area, 1), ink.plain, "%s",
                  view_is_host(view)     ? "P goes on."
                  : view_has_stake(view) ? "Paused by the host. Your board is safe."
                                         : "Paused by the host.");
    take_top(&area, 1);
    area = middle_of(area, MIN(area.w - 2, TABLE_COLUMNS_MAX), area.h);
    if (view->table.count)
        rivals_paint_standings(&area, view);
}

void interval_draw(const struct view *view, struct layout *layout, uint64_t now_ms)
{
    struct box area = middle_of(layout->body, layout->body.w, layout->body.h * 11 / 12);

    if (interval_ends_ms(view) == NEVER)
        draw_pause(view, area);
    else
        draw_countdown(view, area, now_ms);
    if (view_may(view, "PAUSE") && view->phase == PHASE_RACING)
        layout_hint(&layout->keys, "P", view->paused && !view->resume_ms ? "go on" : "pause");
    if (view->phase == PHASE_COUNTDOWN && view_may(view, "STOP"))
        layout_hint(&layout->keys, "E", "call it off");
    else
        paint_orders(&layout->keys, view, "c");
}
