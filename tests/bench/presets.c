/* How often speed beats care in a preset, by the real rules on a virtual clock. A quick player
 * races the normal bot at 2 moves a second. The seeds are fresh, so that the presets cannot be
 * tuned to them.
 *
 *     bench_presets PRESET RACES blind|hasty
 *
 * Prints the quick player's wins and the mean length of a race in seconds.
 */
#include <sodium.h>
#include <stdio.h>

#include "client/tools/bot/bot.h"
#include "core/race.h"
#include "proto/settings.h"

enum style { BLIND, HASTY, CAREFUL };

static const char *const style_words[] = { "blind", "hasty", NULL };
static const double keys_per_s[] = { [BLIND] = 12, [HASTY] = 3.5, [CAREFUL] = 2 };

struct player {
    struct racer racer;
    enum style style;
    uint32_t keys;
    bool done; /* no board is left */
};

static uint64_t next_key_ms(const struct player *player)
{
    return player->done ? UINT64_MAX
                        : (uint64_t)((player->keys + 1) * 1000.0 / keys_per_s[player->style]);
}

static enum direction choose(const struct player *player)
{
    static const enum direction cycle[] = { DIR_LEFT, DIR_DOWN, DIR_RIGHT, DIR_UP };

    if (player->style == BLIND)
        return cycle[player->keys % DIRECTIONS];

    bool slips = player->style == HASTY && randombytes_uniform(2);
    return search_move(&player->racer.game.board, slips ? SKILL_EASY : SKILL_NORMAL);
}

static void press(struct race *race, struct player *player, uint64_t ms)
{
    struct racer *racer = &player->racer;
    struct event event = { racer->state == RACER_STUCK ? EVENT_RETRY : EVENT_MOVE, racer,
                           .ms = ms };

    player->keys++;
    player->done = race_forbids(race, &event);
    if (player->done)
        return;
    if (event.kind == EVENT_MOVE)
        event.direction = choose(player);
    race_step(race, &event);
}

/* Returns whether the quick player won, and adds the race's length to `*total_ms`. */
static bool run_race(const struct rules *rules, enum style style, uint64_t *total_ms)
{
    struct race race = { 0 };
    struct player quick = { { .id = 1 }, style }, careful = { { .id = 2 }, CAREFUL };
    struct seed seed;
    uint64_t ms = 0;

    randombytes_buf(&seed, sizeof seed);
    race_add(&race, &quick.racer);
    race_add(&race, &careful.racer);
    race_begin(&race, rules, &seed);
    race_step(&race, &(struct event){ EVENT_ENTER, &quick.racer });
    race_step(&race, &(struct event){ EVENT_ENTER, &careful.racer });
    while (!race.winner && !(quick.done && careful.done)) {
        struct player *next = next_key_ms(&quick) <= next_key_ms(&careful) ? &quick : &careful;

        ms = next_key_ms(next);
        if (ms >= race_deadline_ms(&race))
            break;
        press(&race, next, ms);
    }
    race_end(&race);
    *total_ms += ms;
    return race.winner == &quick.racer;
}

int main(int argc, char **argv)
{
    if (argc != 4 || sodium_init() < 0)
        return 2;

    int preset = text_choice(argv[1], preset_words), style = text_choice(argv[3], style_words);
    struct rules rules = rules_default;
    uint64_t races, total_ms = 0;
    unsigned wins = 0;

    if (preset < 0 || style < 0 || !text_to_number(argv[2], UINT32_MAX, &races) || !races)
        return 2;
    settings_copy(&rules, &presets[preset], settings_bit("preset"));
    for (uint64_t i = 0; i < races; i++)
        wins += run_race(&rules, (enum style)style, &total_ms);
    printf("%u %.0f\n", wins, (double)total_ms / 1000 / (double)races);
    return 0;
}
