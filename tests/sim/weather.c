/* Seeded bad weather for real clients in a long race: delays in either direction, stalls, cuts, and
 * a server that is killed and loses its last moves. What a client has shown is never taken back,
 * and once the link is quiet the server holds exactly that.
 *
 *     sim_weather FIRST COUNT
 */
#include <inttypes.h>

#include "tests/sim/guest.h"

enum { GUESTS = 3, STEPS = 500, LOST_LINES_MAX = 40 };

static uint64_t seed;
static struct dice dice;
static struct guest guests[GUESTS];

/* What all the runs have come to, since weather in which nothing happens would pass. */
static struct {
    uint64_t shown_ahead, lost_by_kills, dials;
} totals;

static void require(bool holds, const char *fault)
{
    if (holds)
        return;
    printf("%s; to see it again: sim_weather %" PRIu64 " 1\n", fault, seed);
    exit(1);
}

static void let_guests_hear(void)
{
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++) {
        /* Not always to the end, so that a key may come between any two messages. */
        for (uint32_t turns = dice_roll(&dice, 30); turns > 0 && guest_turn(guest);)
            turns--;
        require(!guest->corrections, "a board that a client had shown was taken back");
    }
}

static void run_quietly_ms(uint64_t ms)
{
    for (uint64_t passed_ms = 0; passed_ms < ms; passed_ms += 250) {
        sim_advance_ms(250);
        for (struct guest *guest = guests; guest < guests + GUESTS; guest++)
            guest_run_ms(guest, 0);
    }
}

static void press_keys(struct guest *guest)
{
    const struct view *view = &guest->client.view;

    for (uint32_t keys = 1 + dice_roll(&dice, dice_one_in(&dice, 10) ? 50 : 4); keys > 0; keys--) {
        int key = view->state == RACER_STUCK ? 'r' : "wasd"[dice_roll(&dice, DIRECTIONS)];
        uint32_t moves = view->game.moves;

        controls_press(&guest->controls, &guest->client, key, hub_now(&sim.hub));
        if (view->game.moves > moves)
            totals.shown_ahead++;
    }
}

/* The record's last moves and retries had not reached the disk. */
static void kill_server(void)
{
    struct buffer *text = &sim.records->text;

    for (uint32_t lines = dice_roll(&dice, LOST_LINES_MAX); lines > 0; lines--) {
        size_t start = text->len - 1;

        while (start > 0 && text->bytes[start - 1] != '\n')
            start--;
        if (strncmp(text->bytes + start, "MOVE ", 5) != 0 &&
            strncmp(text->bytes + start, "RETRY ", 6) != 0)
            break;
        text->len = start;
        totals.lost_by_kills++;
    }
    sim_restart(true, dice_roll(&dice, 3000));
}

/* Trouble ends more readily than it begins, or the link would hardly ever work. */
static void change(bool *trouble)
{
    *trouble = !*trouble && dice_one_in(&dice, 2);
}

static void step(void)
{
    struct guest *guest = &guests[dice_roll(&dice, GUESTS)];
    uint32_t roll = dice_roll(&dice, 100);

    if (roll < 1)
        kill_server();
    else if (roll < 4 && guest->peer)
        peer_drop(guest->peer);
    else if (roll < 10)
        change(&guest->cut_off);
    else if (roll < 20)
        change(&guest->speaks_late);
    else if (roll < 30)
        change(&guest->hears_late);
    else if (roll < 50)
        sim_advance_ms(dice_roll(&dice, dice_one_in(&dice, 8) ? 4000 : 300));
    else
        press_keys(guest);
    if (dice_one_in(&dice, 2))
        sim_settle();
    let_guests_hear();
}

static void check_agreement(const struct guest *guest)
{
    const struct view *view = &guest->client.view;
    const struct row *row = table_find(&view->table, view->id); /* the server's own word */

    require(guest->client.state == CLIENT_SEATED && view_in_play(view) && row,
            "a client has not come back to its board");
    require(!guest->corrections, "a board that a client had shown was taken back");
    require(row->life == view->game.life && row->moves == view->game.moves &&
                row->score == view->game.score && board_equal(&row->board, &view->game.board),
            "a client shows a board that the server does not hold");
}

static void end_race(void)
{
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++)
        client_command(&guest->client, TAG_RESIGN, "RESIGN");
    run_quietly_ms(500);
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++) {
        require(guest->client.view.result.finding.verdict == VERDICT_FAIR,
                "a fair race is not verified");
        totals.dials += guest->dials;
        guest_fini(guest);
    }
}

static void run(void)
{
    static const char *const names[GUESTS] = { "ada", "bob", "cy" };
    static const uint32_t aheads[] = { 0, 1, 4, 32, 32, AHEAD_MAX };
    struct config config = config_default;

    dice = (struct dice){ seed };
    config.rules.size = 3 + dice_roll(&dice, 3);
    config.rules.target =
        config.rules.size == 3 ? 1024 : TILE_MAX; /* out of these players' reach */
    config.rules.ahead = DICE_PICK(&dice, aheads);
    config.countdown_ms = 0;
    config.grace_ms = 3600 * 1000;
    sim_start(&config, dice_bits(&dice));
    for (size_t i = 0; i < GUESTS; i++) {
        guests[i] = (struct guest){ 0 };
        guest_start(&guests[i],
                    (struct client_config){ names[i], DEFAULT_ROOM, .away_when_silent = true,
                                            .feed_ms = 1000, .patience_ms = NEVER });
    }
    run_quietly_ms(250);
    controls_press(&guests->controls, &guests->client, PRESS_ENTER, hub_now(&sim.hub));
    run_quietly_ms(250);
    controls_press(&guests->controls, &guests->client, 'a', hub_now(&sim.hub));
    controls_press(&guests->controls, &guests->client, 'd', hub_now(&sim.hub));
    run_quietly_ms(2000); /* now the race has a record */

    for (int i = 0; i < STEPS; i++)
        step();
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++)
        guest->cut_off = guest->speaks_late = guest->hears_late = false;
    run_quietly_ms(12000);
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++)
        check_agreement(guest);
    end_race();
    sim_stop();
}

int main(int argc, char **argv)
{
    uint64_t first, count;

    if (argc != 3 || !text_to_number(argv[1], UINT32_MAX, &first) ||
        !text_to_number(argv[2], UINT32_MAX, &count)) {
        fputs("usage: sim_weather FIRST COUNT\n", stderr);
        return 2;
    }
    for (seed = first; seed < first + count; seed++)
        run();
    printf("%" PRIu64 " races: %" PRIu64 " moves shown ahead, %" PRIu64 " lost by kills, %" PRIu64
           " dials\n",
           count, totals.shown_ahead, totals.lost_by_kills, totals.dials);
    require(count < 20 || (totals.shown_ahead > 100 * count && totals.lost_by_kills > 10 * count),
            "too little happened");
    return 0;
}
