#include "client/screen/help.h"

static const char how_to_play[] =
    "Slide the tiles; two alike merge. Everyone gets the same new tiles, and the first to make "
    "the target wins.";

/* A small window has room for ten hints, so no list is longer. */
static const struct hint guest_keys[] = {
    { "Arrows", "move; also WASD, ZQSD, HJKL" },
    { "Space", "ready, or not" },
    { "Enter", "start the race" },
    { "R", "a new board, when stuck" },
    { "G", "give up this race" },
    { "Tab", "last result, or the lobby" },
    { "T", "wins and points" },
    { "V", "review your last race" },
    { "Q", "quit" },
    { 0 },
};

static const struct hint host_lobby_keys[] = {
    { "Enter", "start the race" },
    { "Space", "ready, or not" },
    { "Arrows", "preset, settings, handicaps" },
    { "B", "add a bot" },
    { "X", "remove a player" },
    { "M", "make another the host" },
    { "O", "offer an away player's seat" },
    { "T, C", "show the table, clear it" },
    { "Tab", "last result, or the lobby" },
    { "Q", "quit" },
    { 0 },
};

static const struct hint host_race_keys[] = {
    { "Arrows", "move; also WASD, ZQSD, HJKL" },
    { "R", "a new board, when stuck" },
    { "G", "give up this race" },
    { "P", "pause, or go on" },
    { "E", "end it: the best score wins" },
    { "C", "call it off: nobody wins" },
    { "X", "remove a player" },
    { "M", "make another the host" },
    { "O", "offer an away player's seat" },
    { "Q", "quit" },
    { 0 },
};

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

void help_draw(const struct screen *screen, struct box window)
{
    const struct view *view = screen->view;

    if (screen->controls->mode == MODE_SOLO)
        layout_help(window, "Slide the tiles; two alike merge. Make the target.", solo_keys);
    else if (screen->controls->mode == MODE_GHOST)
        layout_help(window, "You have the tiles that the ghosts had, and they move as they did.",
                    ghost_keys);
    else if (!view_is_host(view))
        layout_help(window, how_to_play, guest_keys);
    else
        layout_help(window, how_to_play,
                    view->phase == PHASE_LOBBY ? host_lobby_keys : host_race_keys);
}
