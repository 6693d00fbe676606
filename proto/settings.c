#include "proto/settings.h"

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
    { 0 },
};

void settings_describe(const struct rules *rules, struct payload *out)
{
    for (const struct option *setting = settings; setting->key; setting++)
        option_describe(setting, rules, out);
    if (rules->start.size)
        payload_board(out, "start", &rules->start);
}

const char *settings_apply(struct rules *rules, const struct message *message,
                           struct option_text *remedy)
{
    struct rules changed = *rules;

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

bool settings_read(struct rules *rules, const struct message *message)
{
    struct rules read = rules_default;
    struct option_text remedy;
    const char *start = message_get(message, "start");

    if ((start && !board_parse(start, &read.start)) || settings_apply(&read, message, &remedy))
        return false;
    *rules = read;
    return true;
}
