/* The cards that explain: the keys that suit this seat at this moment, and a race's details. */
#include "client/screen/screen.h"

#include <sodium.h>
#include <string.h>

#include "client/controls/orders.h"

static const char how_to_play[] =
    "Slide the tiles; two alike merge. Everyone gets the same new tiles, and the first to make "
    "the target wins.";

static struct hint *add_lobby_keys(struct hint *next, const struct screen *screen)
{
    const struct view *view = screen->view;
    bool on_result = controls_page(screen->controls, view) != PAGE_LOBBY;

    if (!on_result && view_may(view, "SET"))
        *next++ = (struct hint){ "B", "add a bot" };
    if (!controls_show_invitation(screen->controls, view))
        *next++ = (struct hint){ "I", "show how friends join" };
    if (view_table(view)->count)
        *next++ = (struct hint){ "T", "wins and points" };
    if (view->result.known)
        *next++ = (struct hint){ "Tab", "last result, or the lobby" };
    if (controls_can_review(view))
        *next++ = (struct hint){ "V", "review your last race" };
    return next;
}

/* Only the keys that work now. In a small window they take the place of the paragraph. */
void help_draw(const struct screen *screen, struct box window)
{
    const struct view *view = screen->view;
    const struct controls *controls = screen->controls;
    struct hint hints[24] = { 0 }, *next = hints;
    bool lobby = view->phase == PHASE_LOBBY, hosts = lobby && view_may(view, "SET");

    if (view_has_stake(view))
        *next++ = (struct hint){ "Arrows", "move; also WASD, ZQSD, HJKL" };
    else if (warm_up_is_possible(view) && (!hosts || controls->warm_up.in_lobby))
        *next++ = (struct hint){ "Arrows", "play the warm-up board" };
    else if (hosts && controls_page(controls, view) == PAGE_LOBBY)
        *next++ = (struct hint){ "Arrows", "kind of race, and settings" };
    if (hosts || controls->warm_up.in_race)
        *next++ = (struct hint){ "U", "warm-up board, on or off" };
    if (view_in_play(view) && view->state == RACER_STUCK)
        *next++ = (struct hint){ "R", "a new board" };
    for (const struct order *order = orders; order->key; order++)
        if (order_is_offered(order, view))
            *next++ = (struct hint){ order->key_name, order->help };
    if (lobby)
        next = add_lobby_keys(next, screen);
    *next++ = (struct hint){ "F", "fairness, and the record" };
    *next++ = (struct hint){ "!", controls->muted ? "turn the bell on" : "turn the bell off" };
    *next = (struct hint){ "Q", "quit" };
    layout_help(window, how_to_play, hints);
}

static void draw_record(const struct screen *screen, struct box *area)
{
    const struct race_result *result = &screen->view->result;
    const struct server_info *server_info = screen->server_info;

    if (!*result->record)
        return;
    if (server_info->records)
        paint_wrapped(area, ink.bold, "The record is %s/%s", server_info->records, result->record);
    else if (strcmp(server_info->copy_of, result->record) == 0)
        paint_wrapped(area, ink.bold, "%s", server_info->copy);
    else
        paint_wrapped(area, ink.bold, "Record, on the host's machine: %s", result->record);
    paint_wrapped(area, ink.plain, "It has every move of the race, to replay or to check.");
}

void details_draw(const struct screen *screen, struct box window)
{
    const struct view *view = screen->view;
    bool past = controls_page(screen->controls, view) != PAGE_LOBBY;
    const struct commit *commit = past ? &view->result.commit : &view->commit;
    struct box area = middle_of(window, MIN(window.w - 2, 72), window.h);
    char hex[2 * sizeof commit->bytes + 1];

    paint_fill(window, ink.plain, " ");
    paint_centred(take_bottom(&area, 1), ink.faint, "Any key goes back.");
    take_top(&area, area.h > 16);
    paint_wrapped(&area, ink.plain,
                  "All of a race's tiles follow from one secret number. Its fingerprint is the "
                  "same on every screen:");
    paint_wrapped(&area, ink.bold, "commit=%s",
                  sodium_bin2hex(hex, sizeof hex, commit->bytes, sizeof commit->bytes));
    paint_wrapped(&area, ink.plain, "%s",
                  past && view->result.finding.verdict == VERDICT_UNKNOWN
                      ? "Tiles not checked: you missed the start."
                      : "After the race the number is shown, and your tiles are checked.");
    take_top(&area, 1);
    if (view->result.known)
        draw_record(screen, &area);
}
