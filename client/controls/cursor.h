/* The host's cursor in the lobby. It runs through the preset, the match's length, the way to the
 * other settings, and the players. Left and right change what it is on, which for a player is the
 * handicap. */
#ifndef CLIENT_CONTROLS_CURSOR_H
#define CLIENT_CONTROLS_CURSOR_H

#include "client/model/client.h"

enum cursor_line { LINE_PRESET, LINE_MATCH, LINE_SETTINGS, LINE_PLAYER, LINE_SETTING, LINE_BACK };

/* Starts zeroed. */
struct cursor {
    enum cursor_line line;
    uint32_t id;    /* of the player, while it is on one; else 0 */
    size_t setting; /* its place in `lobby_settings`, while it is on one */

    /* Keys can be faster than answers, so a run of them counts from what the last one asked for. */
    uint32_t asked;
    uint64_t asked_until_ms;
};

/* Whether the settings are open, in place of the presets and the players. */
bool cursor_in_settings(const struct cursor *cursor);
/* Takes any key; only the arrows and Escape do anything. */
void cursor_press(struct cursor *cursor, struct client *client, int key, uint64_t now_ms);
/* Moves it off a line that has gone. */
void cursor_update(struct cursor *cursor, const struct view *view);

#endif
