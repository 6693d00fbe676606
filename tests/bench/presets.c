/* How often blind tapping beats thought in a preset, by the real rules on a virtual clock. One
 * player cycles through the four keys, 12 a second; the other is the normal bot at 2 moves a
 * second. The seeds are fresh, so that the presets cannot be tuned to them.
 *
 *     bench_presets PRESET RACES
 *
 * Prints the blind player's wins and the mean length of a race in seconds.
 */
#include <sodium.h>
#include <stdio.h>

#include "client/tools/bot/bot.h"
#include "core/race.h"
#include "proto/settings.h"

enum { BLIND_KEYS_PER_S = 12, BOT_MOVES_PER_S = 2 };

/* Returns false if the racer has no more boards. */
static bool press(struct race *race, struct racer *racer, bool blind, uint64_t tick, uint64_t ms)
{
    static const enum direction cycle[] = { DIR_LEFT, DIR_DOWN, DIR_RIGHT, DIR_UP };
    struct event event = { racer->state == RACER_STUCK ? EVENT_RETRY : EVENT_MOVE, racer,
                           .ms = ms };

    if (race_forbids(race, &event))
        return false;
    if (event.kind == EVENT_MOVE)
        event.direction =
            blind ? cycle[tick % DIRECTIONS] : search_move(&racer->game.board, SKILL_NORMAL);
    race_step(race, &event);
    return true;
}

/* Returns whether the blind player won, and adds the race's length to `*total_ms`. */
static bool run_race(const struct rules *rules, uint64_t *total_ms)
{
    struct race race = { 0 };
    struct racer blind = { .id = 1 }, bot = { .id = 2 };
    bool blind_plays = true, bot_plays = true;
    struct seed seed;
    uint64_t ms = 0;

    randombytes_buf(&seed, sizeof seed);
    race_add(&race, &blind);
    race_add(&race, &bot);
    race_begin(&race, rules, &seed);
    race_step(&race, &(struct event){ EVENT_ENTER, &blind });
    race_step(&race, &(struct event){ EVENT_ENTER, &bot });
    for (uint64_t tick = 1; !race.winner && (blind_plays || bot_plays); tick++) {
        ms = tick * 1000 / BLIND_KEYS_PER_S;
        if (ms >= race_deadline_ms(&race))
            break;
        blind_plays = press(&race, &blind, true, tick, ms);
        if (!race.winner && tick % (BLIND_KEYS_PER_S / BOT_MOVES_PER_S) == 0)
            bot_plays = press(&race, &bot, false, tick, ms);
    }
    race_end(&race);
    *total_ms += ms;
    return race.winner == &blind;
}

int main(int argc, char **argv)
{
    int preset = argc == 3 ? text_choice(argv[1], preset_words) : -1;
    struct rules rules = rules_default;
    uint64_t races, total_ms = 0;
    unsigned wins = 0;

    if (preset < 0 || !text_to_number(argv[2], UINT32_MAX, &races) || !races || sodium_init() < 0)
        return 2;
    settings_copy(&rules, &presets[preset], settings_bit("preset"));
    for (uint64_t i = 0; i < races; i++)
        wins += run_race(&rules, &total_ms);
    printf("%u %.0f\n", wins, (double)total_ms / 1000 / (double)races);
    return 0;
}
