#include "client/controls/lobby_settings.h"

#include <string.h>

#include "proto/settings.h"

enum { SETTINGS_OF_AN_OLDER_SERVER = 4 }; /* the first ones */

/* clang-format off */
const struct lobby_setting lobby_settings[] = {
    { "target", "Target", "The tile that wins.", NULL, UNIT_NUMBER,
      { 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072 } },
    { "size", "Size", "The side of the board.", NULL, UNIT_SQUARE,
      { 3, 4, 5, 6, 7, 8 } },
    { "lives", "Lives", "Boards for each player in a race.", "no limit", UNIT_NUMBER,
      { 0, 1, 2, 3, 4, 5, 10 } },
    { "time_limit", "Time", "After it, the best score wins.", "no limit", UNIT_SECONDS,
      { 0, 30, 60, 120, 180, 300, 600, 900, 1200, 1800, 3600 } },
    { "finish", "After a win", "How long the others may play on, for their places.", "the race ends", UNIT_SECONDS,
      { 0, 10, 20, 30, 60, 120, 300, 600 } },
    { "auto_handicap", "Later starts", "Automatic: the last races' leaders start later.", "set by the host", UNIT_SWITCH,
      { 0, 1 } },
};

const struct lobby_setting match_setting = { "best_of", .steps = { 1, 3, 5, 7, 9, 11, 15, 21 } };
/* clang-format on */

size_t lobby_setting_count(const struct view *view)
{
    return view->has_matches ? COUNT_OF(lobby_settings) : SETTINGS_OF_AN_OLDER_SERVER;
}

uint32_t lobby_setting_value(const struct lobby_setting *setting, const struct rules *rules)
{
    const struct option *option = option_find(settings, setting->key);
    const char *place = (const char *)rules + option->offset;
    uint32_t value;

    if (option->type == OPTION_SWITCH)
        return *(const bool *)place;
    memcpy(&value, place, sizeof value);
    return value;
}

uint32_t lobby_setting_step(const struct lobby_setting *setting, uint32_t value, bool up)
{
    uint32_t below = value;

    for (size_t i = 0; i < COUNT_OF(setting->steps) && (i == 0 || setting->steps[i]); i++) {
        if (up && setting->steps[i] > value)
            return setting->steps[i];
        if (!up && setting->steps[i] < value)
            below = setting->steps[i];
    }
    return below;
}
