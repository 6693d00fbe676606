#include "client/controls/cursor.h"

#include "client/controls/lobby_settings.h"
#include "client/keys/keys.h"
#include "proto/settings.h"

enum { RUN_MS = 500, HANDICAP_STEP_S = 5 };

bool cursor_in_settings(const struct cursor *cursor)
{
    return cursor->line == LINE_SETTING || cursor->line == LINE_BACK;
}

void cursor_update(struct cursor *cursor, const struct view *view)
{
    if (!view_is_host(view) || (cursor->id && !table_find(&view->table, cursor->id)))
        *cursor = (struct cursor){ LINE_PRESET };
    if (cursor->line == LINE_PRESET && view->described && !view->has_matches)
        cursor->line = LINE_SETTINGS; /* an older server has no presets */
    if (cursor->setting >= lobby_setting_count(view))
        cursor->setting = 0;
}

/* The next of the lines from `first` to `last`, going round at the ends. */
static size_t next_line(size_t at, size_t first, size_t last, bool down)
{
    if (down)
        return at < last ? at + 1 : first;
    return at > first ? at - 1 : last;
}

static void move_in_settings(struct cursor *cursor, const struct view *view, bool down)
{
    size_t back = lobby_setting_count(view);
    size_t at = next_line(cursor->line == LINE_BACK ? back : cursor->setting, 0, back, down);

    *cursor =
        at == back ? (struct cursor){ LINE_BACK } : (struct cursor){ LINE_SETTING, .setting = at };
}

static void move_in_lobby(struct cursor *cursor, const struct view *view, bool down)
{
    const struct table *table = &view->table;
    size_t row = cursor->id ? table_position(table, cursor->id) : SIZE_MAX;
    size_t at = row == SIZE_MAX ? cursor->line : LINE_PLAYER + row;
    size_t first = view->has_matches ? LINE_PRESET : LINE_SETTINGS;

    at = next_line(at, first, LINE_SETTINGS + table->count, down);
    if (at < LINE_PLAYER)
        *cursor = (struct cursor){ (enum cursor_line)at };
    else
        *cursor = (struct cursor){ LINE_PLAYER, .id = table->rows[at - LINE_PLAYER].id };
}

/* The value to count from: the room's, unless this key follows closely on another. */
static uint32_t begin_change(struct cursor *cursor, uint32_t in_room, uint64_t now_ms)
{
    uint32_t value = now_ms < cursor->asked_until_ms ? cursor->asked : in_room;

    cursor->asked_until_ms = now_ms + RUN_MS;
    return value;
}

static void turn_preset(struct cursor *cursor, struct client *client, bool up, uint64_t now_ms)
{
    int present = settings_preset(&client->view.rules);
    uint32_t count = 0;

    while (preset_words[count])
        count++;

    uint32_t at = begin_change(cursor, present < 0 ? count : (uint32_t)present, now_ms);

    cursor->asked = (uint32_t)next_line(at, 0, count - 1, up);
    client_command(client, TAG_OTHER, "SET preset=%s", preset_words[cursor->asked]);
}

/* The smallest board cannot make the usual target, so the target goes there and back with it. */
static void set_size(struct client *client, uint32_t from, uint32_t to)
{
    struct rules rules = client->view.rules, usual = rules_default;

    usual.size = from;
    if (rules.target == rules_fitting_target(&usual))
        rules.target = usual.target;
    rules.size = to;
    if (rules_fitting_target(&rules) == client->view.rules.target)
        client_command(client, TAG_OTHER, "SET size=%u", to);
    else
        client_command(client, TAG_OTHER, "SET size=%u target=%u", to,
                       rules_fitting_target(&rules));
}

/* The server knows which values go together, and says so when one does not. */
static void turn_setting(struct cursor *cursor, const struct lobby_setting *setting,
                         struct client *client, bool up, uint64_t now_ms)
{
    uint32_t value = lobby_setting_value(setting, &client->view.rules);

    if (!client->unanswered)
        cursor->asked_until_ms = 0; /* the last one may have been refused */
    value = begin_change(cursor, value, now_ms);
    cursor->asked = lobby_setting_step(setting, value, up);
    if (cursor->asked == value)
        return;
    if (setting->unit == UNIT_SQUARE)
        set_size(client, value, cursor->asked);
    else
        client_command(client, TAG_OTHER, "SET %s=%u", setting->key, cursor->asked);
}

static void turn_handicap(struct cursor *cursor, struct client *client, bool up, uint64_t now_ms)
{
    const struct row *row = table_find(&client->view.table, cursor->id);

    if (!row || !client->view.has_matches)
        return;

    uint32_t seconds = begin_change(cursor, row->handicap_s, now_ms);
    if (up)
        cursor->asked = MIN(seconds + HANDICAP_STEP_S, HANDICAP_MAX_S);
    else
        cursor->asked = seconds - MIN(seconds, HANDICAP_STEP_S);
    client_command(client, TAG_OTHER, "HANDICAP %u seconds=%u", row->id, cursor->asked);
}

static void turn(struct cursor *cursor, struct client *client, bool up, uint64_t now_ms)
{
    switch (cursor->line) {
    case LINE_PRESET:
        turn_preset(cursor, client, up, now_ms);
        break;
    case LINE_MATCH:
        turn_setting(cursor, &match_setting, client, up, now_ms);
        break;
    case LINE_SETTINGS:
        if (up)
            *cursor = (struct cursor){ LINE_SETTING };
        break;
    case LINE_PLAYER:
        turn_handicap(cursor, client, up, now_ms);
        break;
    case LINE_SETTING:
        turn_setting(cursor, &lobby_settings[cursor->setting], client, up, now_ms);
        break;
    case LINE_BACK:
        *cursor = (struct cursor){ LINE_SETTINGS };
        break;
    }
}

void cursor_press(struct cursor *cursor, struct client *client, int key, uint64_t now_ms)
{
    int direction = key_direction(key);

    if (key == PRESS_ESCAPE && cursor_in_settings(cursor))
        *cursor = (struct cursor){ LINE_SETTINGS };
    else if (direction == DIR_LEFT || direction == DIR_RIGHT)
        turn(cursor, client, direction == DIR_RIGHT, now_ms);
    else if (direction >= 0 && cursor_in_settings(cursor))
        move_in_settings(cursor, &client->view, direction == DIR_DOWN);
    else if (direction >= 0)
        move_in_lobby(cursor, &client->view, direction == DIR_DOWN);
}
