#include "proto/settings.h"

#include <string.h>

#include "core/util/text.h"
#include "proto/words.h"

#define AT(field) .offset = offsetof(struct rules, field)

static const char *const boards_words[] = { "all", "watchers", "none", NULL };

const struct option settings[] = {
    { "size", "N", "side of the board, 3 to 8 (4)", OPTION_NUMBER, AT(size), BOARD_SIZE_MIN,
      BOARD_SIZE_MAX },
    { "target", "N", "the tile that wins, 8 to 131072 (2048)", OPTION_NUMBER, AT(target), 8,
      TILE_MAX },
    { "lives", "N", "boards a player may use in a race (0: no limit)", OPTION_NUMBER, AT(lives), 0,
      99 },
    { "time_limit", "SECONDS", "then the best score wins (0: none)", OPTION_NUMBER,
      AT(time_limit_s), 0, 86400 },
    { "min_players", "N", "a race starts by itself only with this many (2)", OPTION_NUMBER,
      AT(min_players), 1, UINT32_MAX },
    { "boards", "all|watchers|none", "who sees other people's tiles (all)", OPTION_CHOICE,
      AT(boards), .choices = boards_words },
    { "closed", "", "admit no player while a race is on", OPTION_SWITCH, AT(closed) },
    { "ahead", "N", "draws that a player may hold, 0 to 64 (32)", OPTION_NUMBER, AT(ahead), 0,
      AHEAD_MAX },
    { "best_of", "N", "races in a match (1: no match)", OPTION_NUMBER, AT(best_of), 1, 99 },
    { "finish", "SECONDS", "the others play on after the winner (0)", OPTION_NUMBER, AT(finish_s),
      0, 3600 },
    { "auto_handicap", "", "give the quicker players a later start", OPTION_SWITCH,
      AT(auto_handicap) },
    { 0 },
};

/* With one life, tapping keys blindly runs out of moves long before skill does. */
const char *const preset_words[] = { "classic", "sprint", "survival", NULL };
const struct rules presets[] = {
    { .size = 4, .target = 2048 },
    { .size = 4, .target = 512, .lives = 1, .time_limit_s = 180 },
    { .size = 4, .target = TILE_MAX, .lives = 1, .time_limit_s = 300 },
};

uint32_t settings_bit(const char *key)
{
    const struct option *setting = option_find(settings, key);

    if (setting)
        return UINT32_C(1) << (setting - settings);
    if (strcmp(key, "preset") != 0)
        return 0;
    return settings_bit("size") | settings_bit("target") | settings_bit("lives") |
           settings_bit("time_limit");
}

uint32_t settings_named(const struct message *message)
{
    uint32_t which = 0;

    for (size_t i = 0; i < message->count; i++)
        which |= settings_bit(message->fields[i].key);
    return which;
}

static size_t size_of(const struct option *setting)
{
    return setting->type == OPTION_SWITCH ? sizeof(bool) : sizeof(uint32_t);
}

void settings_copy(struct rules *to, const struct rules *from, uint32_t which)
{
    for (const struct option *setting = settings; setting->key; setting++)
        if (which >> (setting - settings) & 1)
            memcpy((char *)to + setting->offset, (const char *)from + setting->offset,
                   size_of(setting));
}

uint32_t settings_differing(const struct rules *a, const struct rules *b)
{
    uint32_t which = 0;

    for (const struct option *setting = settings; setting->key; setting++)
        if (memcmp((const char *)a + setting->offset, (const char *)b + setting->offset,
                   size_of(setting)) != 0)
            which |= UINT32_C(1) << (setting - settings);
    return which;
}

bool settings_use_preset(struct rules *rules, const char *name)
{
    int preset = text_choice(name, preset_words);

    if (preset >= 0)
        settings_copy(rules, &presets[preset], settings_bit("preset"));
    return preset >= 0;
}

int settings_preset(const struct rules *rules)
{
    for (int preset = 0; preset_words[preset]; preset++)
        if (!(settings_differing(rules, &presets[preset]) & settings_bit("preset")))
            return preset;
    return -1;
}

void settings_describe(const struct rules *rules, struct payload *out)
{
    for (const struct option *setting = settings; setting->key; setting++)
        option_describe(setting, rules, out);
    if (rules->start.size)
        payload_board(out, "start", &rules->start);
}

/* Sets the settings that `message` names in `changed`, and makes that the `rules` if it is sound.
 */
static const char *apply_each(struct rules *rules, struct rules changed,
                              const struct message *message, struct option_text *remedy)
{
    for (const struct option *setting = settings; setting->key; setting++) {
        const char *value = message_get(message, setting->key);
        if (value && !option_set(setting, &changed, value, remedy))
            return setting->key;
    }
    struct rules_fault fault = rules_check(&changed);
    if (fault.key)
        text_copy(remedy->text, sizeof remedy->text, fault.text);
    else
        *rules = changed;
    return fault.key;
}

const char *settings_apply(struct rules *rules, const struct message *message,
                           struct option_text *remedy)
{
    const char *preset = message_get(message, "preset");
    struct rules changed = *rules;

    if (preset && !settings_use_preset(&changed, preset)) {
        text_copy(remedy->text, sizeof remedy->text, PRESET_REMEDY);
        return "preset";
    }
    return apply_each(rules, changed, message, remedy);
}

bool settings_read(struct rules *rules, const struct message *message)
{
    struct rules read = rules_default;
    struct option_text remedy;
    const char *start = message_get(message, "start");

    if (start && !board_parse(start, &read.start))
        return false;
    return apply_each(rules, read, message, &remedy) == NULL;
}
