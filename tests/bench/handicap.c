/* An evening of three normal bots at 1.5, 2 and 3 moves a second: the real clients and the real
 * server, on the simulator's clock.
 *
 *     bench_handicap 'SET SETTINGS...' RACES SEED
 *
 * Prints, for each race, the number of the bot that won (0 for none), and for each bot the
 * millisecond at which it made the target (0 if it did not).
 */
#include "proto/settings.h"
#include "tests/sim/guest.h"

enum { BOTS = 3, STEP_MS = 20 };

static struct guest guests[BOTS];

static void run_until_races_ended(uint32_t races)
{
    while (guests[0].bot.races_played < races) {
        for (bool busy = true; busy;) {
            busy = false;
            sim_settle();
            for (size_t i = 0; i < BOTS; i++)
                busy |= guest_turn(&guests[i]);
        }
        sim_advance_ms(STEP_MS);
    }
}

static void print_race(const struct race_result *result)
{
    printf("%u", result->winner.id);
    for (size_t i = 0; i < BOTS; i++) {
        const struct row *row = table_find(&result->table, guests[i].client.view.id);
        printf(" %u", row->state == RACER_WON ? row->won_ms : 0);
    }
    puts("");
}

int main(int argc, char **argv)
{
    static const uint32_t moves_per_1000_s[BOTS] = { 1500, 2000, 3000 };
    static struct config config;
    struct option_text remedy;
    uint64_t races, seed;

    config = config_default;
    config.rules.min_players = BOTS;
    if (argc != 4 || settings_apply(&config.rules, message_of(argv[1]), &remedy) ||
        !text_to_number(argv[2], UINT32_MAX, &races) || !text_to_number(argv[3], UINT64_MAX, &seed))
        return 2;
    sim_start(&config, seed);
    for (size_t i = 0; i < BOTS; i++) {
        guests[i].bot = (struct bot){ SKILL_NORMAL, moves_per_1000_s[i] };
        guest_start(&guests[i], (struct client_config){ name_of_bot(i), DEFAULT_ROOM, .bot = true,
                                                        .feed_rows = BOTS });
        guest_run_ms(&guests[i], 0);
    }
    for (uint32_t race = 1; race <= races; race++) {
        run_until_races_ended(race);
        print_race(&guests[0].client.view.result);
    }
    return 0;
}
