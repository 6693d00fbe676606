#include "client/screen/help.h"

static const char how_to_play[] =
    "Slide the tiles; two alike merge. Everyone gets the same new tiles, and the first to make "
    "the target wins.";

static const struct hint solo_keys[] = {
    { "Arrows", "move; also WASD, ZQSD, HJKL" },
    { "R", "a new game" },
    { "C", "play on, after a win" },
    { "V", "review a game that is over" },
    { "Q", "quit; the game is kept" },
    { 0 },
};

static const struct hint ghost_keys[] = {
    { "Arrows", "move; also WASD, ZQSD, HJKL" },
    { "R", "a new board, or a new race" },
    { "G", "give up this race" },
    { "E", "end it: the best score wins" },
    { "V", "review a race that is over" },
    { "Q", "quit" },
    { 0 },
};

/* Only the keys that work now. In a small window they take the place of the paragraph. */
static void draw_match_help(const struct view *view, struct box window)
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

void help_draw(const struct screen *screen, struct box window)
{
    if (screen->controls->mode == MODE_SOLO)
        layout_help(window, "Slide the tiles; two alike merge. Make the target.", solo_keys);
    else if (screen->controls->mode == MODE_GHOST)
        layout_help(window, "You have the tiles that the ghosts had, and they move as they did.",
                    ghost_keys);
    else
        draw_match_help(screen->view, window);
}
