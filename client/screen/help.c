/* The card that ? brings up: the keys that suit this seat at this moment. */
#include "client/screen/screen.h"

static const char how_to_play[] =
    "Slide the tiles; two alike merge. Everyone gets the same new tiles, and the first to make "
    "the target wins.";

/* Only the keys that work now. In a small window they take the place of the paragraph. */
void help_draw(const struct view *view, struct box window)
{
    struct hint hints[24] = { 0 }, *next = hints;
    bool lobby = view->phase == PHASE_LOBBY;

    if (view_has_stake(view)) {
        *next++ = (struct hint){ "Arrows", "move; also WASD, ZQSD, HJKL" };
        *next++ = (struct hint){ "R", "a new board, when stuck" };
    }
    for (const struct order *order = orders; order->key; order++)
        if (order_is_offered(order, view))
            *next++ = (struct hint){ order->key_name, order->help };
    if (lobby && view_may(view, "SET")) {
        *next++ = (struct hint){ "Arrows", "preset, settings, handicaps" };
        *next++ = (struct hint){ "B", "add a bot" };
    }
    if (lobby && view_table(view)->count)
        *next++ = (struct hint){ "T", "wins and points" };
    if (view->result.known)
        *next++ = (struct hint){ "Tab", "last result, or the lobby" };
    if (controls_can_review(view))
        *next++ = (struct hint){ "V", "review your last race" };
    *next = (struct hint){ "Q", "quit" };
    layout_help(window, how_to_play, hints);
}
