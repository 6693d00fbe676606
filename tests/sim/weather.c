/* Seeded bad weather for real clients: delays in either direction, stalls, cuts, and a server that
 * is killed and loses its last moves. In the midst of it the players retry and give up, and a host
 * with a sound link pauses, ends the race and starts the next.
 *
 * While a race is on, what a client has shown is never taken back, and once the link is quiet the
 * server holds exactly that. diary.c checks what becomes of keys when a race ends.
 *
 *     sim_weather SEED          one storm, with every message
 *     sim_weather FIRST COUNT   that many
 */
#include <inttypes.h>

#include "server/state/seat.h"
#include "tests/sim/diary.h"
#include "tests/sim/guest.h"
#include "tests/sim/quota.h"

enum { GUESTS = 3, STEPS = 700, LOST_LINES_MAX = 40 };

static uint64_t seed;
static bool talkative;
static struct dice dice;
static struct guest guests[GUESTS];
static struct diary diaries[GUESTS];
static struct peer *host;

/* What all the runs have come to. */
static struct {
    uint64_t races, verified, shown_ahead, lost_by_kills, dials;
    uint64_t ends_in_stalls, starts_in_stalls, stale_keys, told_lost, told_unsure;
    uint64_t pauses_in_stalls, held_through_pauses, retries_in_stalls;
} totals;

static void require(bool holds, const char *fault)
{
    if (holds)
        return;
    printf("%s; to see it again: sim_weather %" PRIu64 "\n", fault, seed);
    exit(1);
}

static void require_no(const char *fault)
{
    require(!fault, fault);
}

static struct room *the_room(void)
{
    return room_find(&sim.hub, DEFAULT_ROOM);
}

static const struct racer *racer_of(const struct guest *guest)
{
    return &seat_with_id(the_room(), guest->client.view.id)->racer;
}

static struct diary_page *page_of(const struct guest *guest, uint32_t race)
{
    require(race < DIARY_RACES, "too many races to follow");
    return &diaries[guest - guests].pages[race];
}

static bool is_stalled(const struct guest *guest)
{
    return guest->cut_off || guest->speaks_late || guest->hears_late ||
           guest->client.state != CLIENT_SEATED;
}

/* The moves of this life that it shows and the server does not have. */
static uint32_t moves_held(const struct guest *guest)
{
    const struct game *shown = &guest->client.view.game, *held = &racer_of(guest)->game;

    if (guest->client.view.race != the_room()->race_number || shown->life != held->life ||
        !view_in_play(&guest->client.view))
        return 0;
    return shown->moves - MIN(shown->moves, held->moves);
}

static void print_traffic(const struct peer *peer, char way, struct span bytes)
{
    int number = -1;

    for (int i = 0; i < GUESTS; i++)
        if (guests[i].peer == peer)
            number = i;
    if (talkative && (number >= 0 || way == '>'))
        printf("%8" PRIu64 " #%d %c %.*s", hub_now(&sim.hub), number, way, (int)bytes.len,
               bytes.bytes);
}

static void on_send(struct peer *peer, struct span frame)
{
    print_traffic(peer, '>', frame);
}

static void on_write(struct peer *peer, struct span bytes)
{
    totals.stale_keys += memmem(bytes.bytes, bytes.len, " key=race", 9) != NULL;
    print_traffic(peer, '<', bytes);
}

static void look(struct guest *guest)
{
    struct view *view = &guest->client.view;
    enum verdict verdict = view->result.finding.verdict;

    if (talkative && *view->notice)
        printf("%8" PRIu64 " #%td is told: %s\n", hub_now(&sim.hub), guest - guests, view->notice);
    require_no(diary_look(&diaries[guest - guests], view));
    require(!guest->corrections, "a board that a client had shown was taken back");
    require(verdict == VERDICT_FAIR || !view->result.known || view->result.missed,
            "a fair race is not verified");
}

/* It hears about one message, so that each notice is seen. False if there was nothing to do. */
static bool take_turn(struct guest *guest)
{
    const struct peer *peer = guest->peer;
    uint32_t races_ended = guest->client.view.races_ended;

    /* A guest reads sixteen times as much at once as the server does. */
    if (peer && peer->taken < peer->received.len)
        sim.read_bytes = strcspn(peer->received.bytes + peer->taken, "\n") / 16 + 1;

    bool busy = guest_turn(guest);
    sim.read_bytes = READ_BYTES;
    look(guest);
    totals.verified += guest->client.view.races_ended - races_ended;
    return busy;
}

static void settle(void)
{
    sim_settle();
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++)
        if (the_room()->phase == PHASE_RACING)
            require_no(diary_check_racer(page_of(guest, the_room()->race_number), racer_of(guest)));
}

static void let_guests_hear(void)
{
    /* Not always to the end, so that a key may come between any two messages. */
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++)
        for (uint32_t turns = dice_roll(&dice, 80); turns > 0 && take_turn(guest);)
            turns--;
}

static void run_quietly_ms(uint64_t ms)
{
    for (uint64_t passed_ms = 0; passed_ms < ms; passed_ms += 250) {
        sim_advance_ms(250);
        for (bool busy = true; busy; settle()) {
            busy = false;
            for (struct guest *guest = guests; guest < guests + GUESTS; guest++)
                while (take_turn(guest))
                    busy = true;
        }
    }
}

static void press(struct guest *guest, int key)
{
    controls_press(&guest->controls, &guest->client, key, hub_now(&sim.hub));
    look(guest);
}

static void press_keys(struct guest *guest)
{
    const struct view *view = &guest->client.view;

    if (view->phase != PHASE_RACING)
        return;
    for (uint32_t keys = 1 + dice_roll(&dice, dice_one_in(&dice, 10) ? 50 : 4); keys > 0; keys--) {
        uint32_t which = view->state == RACER_STUCK ? DIRECTIONS : dice_roll(&dice, DIRECTIONS);
        uint32_t moves = view->game.moves;
        bool retrying = prediction_awaits_retry(&view->prediction);

        append(&page_of(guest, view->race)->keys, (struct span){ &"lrud!"[which], 1 });
        press(guest, "adwsr"[which]);
        totals.shown_ahead += view->game.moves > moves;
        totals.retries_in_stalls +=
            is_stalled(guest) && !retrying && prediction_awaits_retry(&view->prediction);
    }
}

static void give_up(struct guest *guest)
{
    if (!view_in_play(&guest->client.view))
        return;
    page_of(guest, guest->client.view.race)->gave_up = true;
    press(guest, 'g');
    press(guest, 'y');
}

static void host_says(const char *command)
{
    if (talkative)
        printf("%8" PRIu64 " the host > %s\n", hub_now(&sim.hub), command);
    peer_send(host, command);
    settle();
}

/* Its own token gets it the same seat after a kill. */
static void seat_host(void)
{
    host = sim_connect("192.0.2.1");
    peer_send(host, "FEED off");
    host_says("WATCH key=chalk token=000102030405060708090a0b0c0d0e0f");
}

static uint32_t count_stalled(void)
{
    uint32_t count = 0;

    for (const struct guest *guest = guests; guest < guests + GUESTS; guest++)
        count += is_stalled(guest);
    return count;
}

static void start_race(void)
{
    host_says("START");
    totals.starts_in_stalls += count_stalled() && the_room()->phase == PHASE_RACING;
}

/* Often the next begins at once, so that it is on before a stall is over. */
static void end_race(void)
{
    totals.ends_in_stalls += count_stalled() > 0;
    host_says(dice_one_in(&dice, 5) ? "CANCEL" : "STOP");
    if (dice_one_in(&dice, 2))
        start_race();
}

static void check_agreement(const struct guest *guest)
{
    const struct view *view = &guest->client.view;

    require(guest->client.state == CLIENT_SEATED, "a client has not come back");
    if (the_room()->phase != PHASE_RACING || racer_of(guest)->state == RACER_RESIGNED)
        return;
    require(view_can_move(view), "a client has not come back to its board");
    require(game_equal(&view->game, &racer_of(guest)->game),
            "a client shows a board that the server does not hold");
}

static void calm_down(void)
{
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++)
        guest->cut_off = guest->speaks_late = guest->hears_late = false;
    run_quietly_ms(12000);
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++)
        check_agreement(guest);
}

static void pause_race(void)
{
    totals.pauses_in_stalls += count_stalled() > 0;
    host_says("PAUSE");
}

/* Only a calm can show that all which was held has counted. */
static void play_on(bool calmly)
{
    for (struct guest *guest = guests; calmly && guest < guests + GUESTS; guest++)
        totals.held_through_pauses += moves_held(guest);
    host_says("PAUSE no");
    if (calmly)
        calm_down();
}

/* The record's last moves and retries had not reached the disk. */
static void kill_server(void)
{
    /* Without the record of a race, the seats would be lost too. */
    if (!sim.records || !sim.records->open)
        return;

    struct buffer *text = &sim.records->text;
    for (uint32_t lines = dice_roll(&dice, LOST_LINES_MAX); lines > 0; lines--) {
        size_t start = text->len - 1;

        while (start > 0 && text->bytes[start - 1] != '\n')
            start--;
        if (strncmp(text->bytes + start, "MOVE ", 5) != 0 &&
            strncmp(text->bytes + start, "RETRY ", 6) != 0)
            break;
        for (struct guest *guest = guests; guest < guests + GUESTS; guest++) {
            struct diary_page *page = page_of(guest, the_room()->race_number);

            page->lines_lost++;
            page->retry_lost |= text->bytes[start] == 'R';
        }
        text->len = start;
        text->bytes[start] = '\0';
        totals.lost_by_kills++;
    }
    if (talkative)
        puts("the server is killed");
    sim_restart(true, dice_roll(&dice, 3000));
    seat_host();
}

/* Trouble ends more readily than it begins, or the link would hardly ever work. */
static void change(bool *trouble)
{
    *trouble = !*trouble && dice_one_in(&dice, 2);
}

static void act_as_host(void)
{
    if (the_room()->phase != PHASE_RACING)
        start_race();
    else if (room_paused(the_room()) && !dice_one_in(&dice, 8))
        play_on(dice_one_in(&dice, 3));
    else if (room_paused(the_room()) || dice_one_in(&dice, 8))
        end_race();
    else if (dice_one_in(&dice, 5))
        pause_race();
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
    else if (roll < 57)
        act_as_host();
    else if (dice_one_in(&dice, 200))
        give_up(guest);
    else
        press_keys(guest);
    if (dice_one_in(&dice, 2))
        settle();
    let_guests_hear();
}

static const char *record_of(uint32_t race)
{
    char name[32];

    text_format(name, sizeof name, DEFAULT_ROOM "-%u.race", race);
    for (const struct sim_record *record = sim.records; record; record = record->next)
        if (strcmp(record->journal.name, name) == 0)
            return record->text.bytes;
    return NULL;
}

static void check_records(const struct guest *guest)
{
    for (uint32_t race = 1; race < the_room()->race_number; race++) {
        const struct diary_page *page = page_of(guest, race);

        if (talkative)
            printf("checking race %u of #%td\n", race, guest - guests);
        require_no(diary_check_record(page, record_of(race), guest->client.view.id));
        totals.told_lost += page->told_lost;
        totals.told_unsure += page->told_unsure;
    }
}

static void go_home(void)
{
    if (room_paused(the_room()))
        play_on(true);
    else
        calm_down();
    host_says("STOP");
    run_quietly_ms(500);
    totals.races += the_room()->race_number - 1;
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++) {
        check_records(guest);
        totals.dials += guest->dials;
        diary_fini(&diaries[guest - guests]);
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
    config.host_key = "chalk";
    sim_start(&config, dice_bits(&dice));
    sim.on_write = on_write;
    memset(diaries, 0, sizeof diaries);
    seat_host();
    for (size_t i = 0; i < GUESTS; i++) {
        guests[i] = (struct guest){ .on_send = on_send };
        guest_start(&guests[i],
                    (struct client_config){ names[i], DEFAULT_ROOM, .away_when_silent = true,
                                            .follows_evening = true, .feed_ms = 1000,
                                            .feed_rows = 10, .patience_ms = NEVER });
    }
    run_quietly_ms(250);
    start_race();
    for (int i = 0; i < STEPS; i++)
        step();
    go_home();
    sim_stop();
}

/* Returns whether that is enough of everything for so many of them. */
static bool sum_up(uint64_t storms)
{
    const struct quota quotas[] = {
        { "races", totals.races, 300 },
        { "audits", totals.verified, 500 },
        { "moves shown ahead", totals.shown_ahead, 10000 },
        { "lost by kills", totals.lost_by_kills, 1000 },
        { "dials", totals.dials, 1000 },
        { "ends in a stall", totals.ends_in_stalls, 200 },
        { "starts in a stall", totals.starts_in_stalls, 200 },
        { "deliveries of stale keys", totals.stale_keys, 50 },
        { "moves said not to count", totals.told_lost, 500 },
        { "left unsure", totals.told_unsure, 100 },
        { "pauses in a stall", totals.pauses_in_stalls, 200 },
        { "moves held through a pause", totals.held_through_pauses, 500 },
        { "retries in a stall", totals.retries_in_stalls, 30 },
    };

    return quota_report(storms, "storms", quotas, COUNT_OF(quotas));
}

int main(int argc, char **argv)
{
    uint64_t first, count = 1;

    if (argc < 2 || !text_to_number(argv[1], UINT32_MAX, &first) ||
        (argc > 2 && !text_to_number(argv[2], UINT32_MAX, &count))) {
        fputs("usage: sim_weather SEED, or sim_weather FIRST COUNT\n", stderr);
        return 2;
    }
    talkative = argc == 2;
    for (seed = first; seed < first + count; seed++)
        run();
    require(sum_up(count) || count < 40, "too little happened");
    return 0;
}
