/* The settings that a host can turn in the lobby, one level below the presets. */
#ifndef CLIENT_CONTROLS_LOBBY_SETTINGS_H
#define CLIENT_CONTROLS_LOBBY_SETTINGS_H

#include "client/model/view.h"

struct lobby_setting {
    const char *key; /* as in SET */
    const char *label;
    const char *help;
    const char *zero; /* what 0 is called, if it has a name */
    enum { UNIT_NUMBER, UNIT_SQUARE, UNIT_SECONDS, UNIT_SWITCH } unit;
    uint32_t steps[16]; /* rising; any zeros after them are not steps */
};

extern const struct lobby_setting lobby_settings[];
/* This one stands beside the presets. */
extern const struct lobby_setting match_setting;

/* How many of `lobby_settings` this server has. */
size_t lobby_setting_count(const struct view *view);
uint32_t lobby_setting_value(const struct lobby_setting *setting, const struct rules *rules);
/* The next of `setting`'s steps above or below `value`; `value` itself if there is none. */
uint32_t lobby_setting_step(const struct lobby_setting *setting, uint32_t value, bool up);

#endif
