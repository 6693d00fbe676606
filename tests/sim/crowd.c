/* Seeded crowds, of two kinds. The mob in this file joins, moves, stalls, drops, resumes, sends
 * garbage and quits at any moment, on a server that is now and then killed. The party in party.c
 * is there for the tables and the champions. witness.c checks all that either hears.
 *
 *     sim_crowd SEED          one mob and then one party, with every message
 *     sim_crowd FIRST COUNT   that many mobs, and a third as many parties
 */
#include <inttypes.h>

#include "server/state/seat.h"
#include "tests/sim/guest.h"
#include "tests/sim/party.h"
#include "tests/sim/recount.h"
#include "tests/sim/witness.h"

enum { GUESTS = 3, SCRIPTS = 5, STEPS = 400 };

/* Somebody who speaks the protocol by hand, and not always well. */
struct script {
    struct peer *peer;
    char token[TOKEN_SIZE];
};

static struct dice dice;
static struct guest guests[GUESTS];
static struct script scripts[SCRIPTS];
static unsigned tags;
static bool talkative, clears;

static const char *const names[] = { "ada", "ADA", "\u0430da", "bob", "李", "x" };
static const char *const rooms[] = { "main", "main", "main", "main", "attic" };

static void say(struct script *script, char mark, const char *command)
{
    char tag[8], payload[256];

    witness_expect(script->peer, text_format(tag, sizeof tag, "%c%u", mark, ++tags));
    peer_send(script->peer, text_format(payload, sizeof payload, "%s tag=%s", command, tag));
    if (talkative)
        printf("%8" PRIu64 " script %td > %s\n", hub_now(&sim.hub), script - scripts, payload);
}

static void call_again(struct script *script)
{
    const char *token = script->peer ? strstr(script->peer->received.bytes, " token=") : NULL;
    char command[160];

    if (token)
        sscanf(token, " token=%127s", script->token);
    script->peer = sim_connect("192.0.2.1");
    script->peer->typed = dice_one_in(&dice, 3);
    if (*script->token && !dice_one_in(&dice, 4))
        say(script, 'r', text_format(command, sizeof command, "RESUME %s", script->token));
    if (dice_one_in(&dice, 5))
        say(script, 't', text_format(command, sizeof command, "WATCH %s", DICE_PICK(&dice, rooms)));
    else
        say(script, 't',
            text_format(command, sizeof command, "JOIN %s room=%s", DICE_PICK(&dice, names),
                        DICE_PICK(&dice, rooms)));
}

static void send_garbage(struct peer *peer)
{
    char bytes[1100];
    size_t len = dice_roll(&dice, dice_one_in(&dice, 4) ? sizeof bytes : 30);

    dice_fill(&dice, bytes, len);
    witness_excuse(peer);
    peer_write(peer, (struct span){ bytes, len });
}

/* What only a host may do, which anybody tries. */
static void play_the_host(struct script *script)
{
    static const char *const commands[] = { "PAUSE",
                                            "PAUSE no",
                                            "PAUSE no",
                                            "PAUSE no",
                                            "CANCEL",
                                            "SET best_of=2",
                                            "SET best_of=1",
                                            "SET finish=1",
                                            "SET ahead=3",
                                            "SET auto_handicap=1",
                                            "SET preset=sprint",
                                            "MONITOR",
                                            "MONITOR 2",
                                            "MONITOR off",
                                            "KICK name=bob",
                                            "STOP" };
    uint32_t id = 1 + dice_roll(&dice, 8), other = 1 + dice_roll(&dice, 8),
             roll = dice_roll(&dice, 12);
    char command[48];

    if (roll == 0)
        say(script, 't', text_format(command, sizeof command, "HOST %u", id));
    else if (roll <= 2)
        say(script, 't', text_format(command, sizeof command, "GIVE %u to=%u", id, other));
    else if (roll == 3)
        say(script, 't',
            text_format(command, sizeof command, "HANDICAP %u seconds=%u", id, other % 3));
    else if (roll == 4 && clears)
        say(script, 't', "CLEAR");
    else if (roll == 5)
        say(script, 't', text_format(command, sizeof command, "DENY %u", id));
    else if (roll == 6)
        say(script, 't',
            text_format(command, sizeof command, "GIVE name=%s to=%u", DICE_PICK(&dice, names),
                        id));
    else
        say(script, 't', DICE_PICK(&dice, commands));
}

static void act_by_script(struct script *script)
{
    static const char *const often[] = { "READY", "READY", "READY", "START",
                                         "START", "RETRY", "RETRY", "RETRY" };
    static const char *const seldom[] = {
        "READY no",
        "RESIGN",
        "STOP",
        "QUIT",
        "KICK 2",
        "KICK 5",
        "BOARD",
        "SCORES",
        "ROOM",
        "ROOMS",
        "STATS",
        "HELP",
        "PING",
        "FEED off",
        "FEED 0 rows=1",
        "FEED rows=100",
        "FEED cells=1",
        "SET size=3",
        "SET size=5",
        "SET lives=1",
        "SET target=16",
        "SET closed=1",
        "SET size=9",
        "SET boards=none",
        "SET time_limit=2",
        "JOIN eve",
        "JOIN eve wait=1",
        "NAME eve",
        "NAME Bob",
        "NAME \u0430da",
        "MAY",
        "MAY",
        "MAY START",
        "READY race=2",
        "RESIGN race=1",
        "RETRY life=1",
        "MOVE left race=2",
        "MOVE up life=2",
        "MOVE down race=1 life=1 moves=3",
        "MOVE right moves=0",
        "MOVE back",
        "NONSENSE",
        "READY what=1",
        "DRAWS",
        "DRAWS",
        "DRAWS off",
        "RESULT",
        "TALLY",
        "TALLY match",
        "CSV",
        "AMENDMENTS",
        "PING within=1000",
        "PING rtt=900",
        "PING rtt=9",
        "HELP MOVE",
        "CONNECTIONS",
        "RECORD",
        "RECORD from=7",
        "RECORD race=1",
        "INVITE",
        "ADDRESS next",
        "PROVE 000102030405060708090a0b0c0d0e0f",
    };
    struct peer *peer = script->peer;
    uint32_t roll = dice_roll(&dice, 100);
    char command[32];

    if (!peer || peer->shut || peer->closed || peer->ended || roll < 2)
        call_again(script); /* perhaps with the old connection still open */
    else if (roll < 4)
        peer_drop(peer);
    else if (roll < 5)
        peer->ended = true;
    else if (roll < 7)
        send_garbage(peer);
    else if (roll < 11)
        peer_stall(peer, !peer->stalled);
    else if (roll < 25)
        say(script, 't', DICE_PICK(&dice, seldom));
    else if (roll < 45)
        say(script, 't', DICE_PICK(&dice, often));
    else if (roll < 53)
        play_the_host(script);
    else if (roll < 60 && peer->typed)
        peer_send(peer, "wasdsa");
    else
        for (uint32_t moves = 1 + dice_roll(&dice, dice_one_in(&dice, 30) ? 100 : 5); moves > 0;
             moves--)
            say(script, 't',
                text_format(command, sizeof command, "MOVE %s",
                            direction_words[dice_roll(&dice, DIRECTIONS)]));
}

static void on_guest_send(struct peer *peer, struct span frame)
{
    const char *tag = memmem(frame.bytes, frame.len, " tag=", 5);
    char text[8];

    if (memmem(frame.bytes, frame.len, " CLEAR", 6))
        recount_excuse();
    if (tag)
        witness_expect(peer, text_format(text, sizeof text, "%.*s",
                                         (int)(frame.bytes + frame.len - tag - 6), tag + 5));
}

static void arrive(struct guest *guest)
{
    bool watches = dice_one_in(&dice, 8);

    guest_fini(guest);
    *guest = (struct guest){ .bot = { SKILL_EASY, .moves_per_1000_s = 50000 },
                             .on_send = on_guest_send };
    guest_start(guest, (struct client_config){
                           watches ? NULL : DICE_PICK(&dice, names), DICE_PICK(&dice, rooms),
                           .bot = !watches && dice_one_in(&dice, 3), .follows_evening = true,
                           .away_when_silent = true, .feed_ms = 100, .feed_rows = 10,
                           .patience_ms = NEVER });
}

static void act_as_guest(struct guest *guest)
{
    static const char keys[] = "wasdwasdwasdwasdwasdrr  \n\nqgexmocptyyy?\t";
    uint32_t roll = dice_roll(&dice, 100);

    if (guest->client.state == CLIENT_DONE)
        arrive(guest);
    else if (roll < 2 && guest->peer)
        peer_drop(guest->peer);
    else if (roll < (guest->cut_off ? 30 : 4))
        guest->cut_off = !guest->cut_off;
    else if (roll < (guest->speaks_late ? 30 : 7))
        guest->speaks_late = !guest->speaks_late;
    else if (roll < (guest->hears_late ? 30 : 10))
        guest->hears_late = !guest->hears_late;
    else if (!guest->client.config.bot)
        controls_press(&guest->controls, &guest->client, keys[dice_roll(&dice, sizeof keys - 1)],
                       hub_now(&sim.hub));
}

static void let_guests_hear(void)
{
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++) {
        for (int turns = 0; turns < 50 && guest_turn(guest);)
            turns++;
        enum verdict verdict = guest->client.view.result.finding.verdict;
        REQUIRE(verdict == VERDICT_FAIR || verdict == VERDICT_UNKNOWN,
                "a fair race is called unfair");
        REQUIRE(!guest->corrections, "a board that a client had shown was taken back");
    }
}

static void step(void)
{
    uint32_t roll = dice_roll(&dice, 1000);

    /* So the rooms have to share one place for their snapshots, as on a busy server. */
    sim.hub.last_serial += SNAPSHOTS - sim.hub.last_serial % SNAPSHOTS;
    if (roll < 3)
        sim_restart(dice_one_in(&dice, 2), dice_roll(&dice, 5000));
    else if (roll < 8)
        sim_advance_ms(dice_roll(&dice, 40000));
    else if (roll < 150)
        sim_advance_ms(dice_roll(&dice, 300));
    else if (roll < 400)
        act_as_guest(&guests[dice_roll(&dice, GUESTS)]);
    else
        act_by_script(&scripts[dice_roll(&dice, SCRIPTS)]);
    /* Half of the time the server has several people's bytes to choose from. */
    if (dice_one_in(&dice, 2))
        sim_settle();
    let_guests_hear();
}

/* With the network mended, everyone is answered and every client shows the true board. */
static void calm_down(void)
{
    for (struct peer *peer = sim.peers; peer; peer = peer->next)
        peer_stall(peer, false);
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++)
        guest->cut_off = guest->speaks_late = guest->hears_late = guest->client.config.bot = false;
    for (int i = 0; i < 40; i++) {
        sim_advance_ms(250);
        let_guests_hear();
    }
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++) {
        const struct view *view = &guest->client.view;
        guest_run_ms(guest, 0);
        REQUIRE(guest->client.state == CLIENT_SEATED || guest->client.state == CLIENT_DONE,
                "a client has not come back");
        if (guest->client.state == CLIENT_SEATED && view_can_move(view))
            REQUIRE(witness_agrees(&view->commit, view->id, &view->game),
                    "a client shows a wrong board");
    }
    sim_advance_ms(sim.hub.config.countdown_ms);
    for (struct peer *peer = sim.peers; peer; peer = peer->next)
        witness_check_answered(peer);
}

static bool any_room_is_paused(void)
{
    for (size_t i = 0; i < tree_count(&sim.hub.rooms); i++)
        if (room_paused(OWNER(tree_at(&sim.hub.rooms, i), struct room, by_name)))
            return true;
    return false;
}

static void go_home(void)
{
    const struct hub *hub = &sim.hub;

    for (struct peer *peer = sim.peers; peer; peer = peer->next)
        peer_drop(peer);
    /* A pause holds the grace time up, for a while. */
    sim_advance_ms((any_room_is_paused() ? PAUSE_MAX_MS : 0) + hub->config.grace_ms + 1000);
    REQUIRE(!hub->seats, "%u seats outlast the grace time", hub->seats);
    sim_advance_ms(EMPTY_ROOM_MS);
    REQUIRE(!hub->seats && !hub->rooms.root && !hub->sessions.open_count &&
                !hub->sessions.closing_count && !hub->empty_rooms.root && !hub->empty_rooms_bytes &&
                !hub->absent_count && !hub->journals && !hub->feed_load && !hub->busy_rooms &&
                !hub->sessions.backlogs_total && alarms_next_ms(&hub->alarms) == NEVER,
            "something is left over: %u seats, %zu rooms", hub->seats, tree_count(&hub->rooms));
    for (int kind = 0; kind < HEADCOUNTS; kind++)
        REQUIRE(!hub->count[kind], "headcount %d is left at %u", kind, hub->count[kind]);
}

static void run_mob(uint64_t seed)
{
    static const uint32_t targets[] = { 8, 16, 32, 64, 512 }, grace_ms[] = { 0, 500, 20000 };
    static const size_t read_bytes[] = { 3, 50, READ_BYTES };
    struct config config = config_default;

    dice = (struct dice){ seed };
    config.rules.size = 3 + dice_one_in(&dice, 3);
    config.rules.target = DICE_PICK(&dice, targets);
    config.rules.lives = dice_one_in(&dice, 4) ? 2 : 0;
    config.rules.boards = dice_roll(&dice, 3);
    config.rules.best_of = 1 + dice_roll(&dice, 3);
    config.rules.finish_s = dice_one_in(&dice, 3) ? 2 : 0;
    config.rules.ahead = dice_one_in(&dice, 4) ? 32 : dice_roll(&dice, 5);
    config.countdown_ms = dice_roll(&dice, 2) * 300;
    config.grace_ms = DICE_PICK(&dice, grace_ms);
    config.max_seats = dice_one_in(&dice, 4) ? 6 : 100;
    config.trace = dice_one_in(&dice, 20);
    sim_start(&config, dice_bits(&dice));
    sim.read_bytes = DICE_PICK(&dice, read_bytes);
    witness_begin(seed, talkative);
    clears = dice_one_in(&dice, 4);
    if (clears)
        recount_excuse();

    tags = 0;
    memset(scripts, 0, sizeof scripts);
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++)
        arrive(guest);
    for (int i = 0; i < STEPS; i++)
        step();
    calm_down();
    go_home();
    witness_end();
    sim_stop();
}

/* Returns whether that is enough of everything for so many of them. */
static bool sum_up_mobs(uint64_t count)
{
    printf("%" PRIu64 " mobs: %" PRIu64 " races, %" PRIu64 " won, %" PRIu64 " moves, %" PRIu64
           " resumes\n",
           count, testimony.races, testimony.wins, testimony.moves, testimony.resumes);
    return testimony.wins > count && testimony.resumes > count && testimony.draws > count &&
           testimony.pauses > count / 10 && testimony.champions > count / 10 &&
           testimony.traced > count && testimony.parts > count / 20;
}

int main(int argc, char **argv)
{
    uint64_t first, count = 1;

    if (argc < 2 || !text_to_number(argv[1], UINT32_MAX, &first) ||
        (argc > 2 && !text_to_number(argv[2], UINT32_MAX, &count))) {
        fputs("usage: sim_crowd SEED, or sim_crowd FIRST COUNT\n", stderr);
        return 2;
    }
    talkative = argc == 2;
    for (uint64_t seed = first; seed < first + count; seed++)
        run_mob(seed);
    /* Crowds that never race would pass every check. */
    REQUIRE(sum_up_mobs(count) || count < 100, "too little happened");

    /* A party takes three times as long as a mob. */
    uint64_t parties = (count + 2) / 3;
    for (uint64_t seed = first; seed < first + parties; seed++)
        party_run(seed, talkative);
    REQUIRE(party_sum_up(parties) || parties < 60, "too little happened at the parties");
    return 0;
}
