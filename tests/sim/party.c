#include "tests/sim/party.h"

#include <inttypes.h>
#include <strings.h>

#include "tests/sim/audit.h"
#include "tests/sim/caller.h"
#include "tests/sim/crash.h"
#include "tests/sim/recount.h"
#include "tests/sim/witness.h"

enum { MEMBERS_MAX = 5, STEPS = 250, IDS_MAX = 512, ROWS_MAX = 100 };

struct member {
    struct peer *peer;
    const char *name; /* the one that they usually ask for */
    char token[128];
    uint32_t id;
};

/* A row of the standings. */
struct sighting {
    uint32_t id;
    bool left, away, won;
};

static struct dice dice;
static struct member members[MEMBERS_MAX];
static size_t member_count;
/* A projector, which asks the audit's questions, and is host only while nobody else can be. */
static struct member observer;
/* What the observer was last told. */
static struct {
    bool lobby, racing, paused;
    uint32_t host, best_of, race;
} room;

static struct ledger ledger;
static struct buffer counted_records;
/* A removed row no longer shows its name, so each is noted from its WELCOME. */
static char seat_names[IDS_MAX][MINUTES_NAME_SIZE];
static bool audit_due;

static struct {
    uint64_t races, champions, lobby_champions, rejoins, rejoined_winners, lone_races, void_races;
    uint64_t removals, old_row_removals, gifts, kills, lossy_kills;
} seen;

static const char *const names[] = { "ada", "bob", "李", "Cy Young", "dee", "ADA", "Bob" };

static char *seat_name(uint32_t id)
{
    REQUIRE(id < IDS_MAX, "too many seats to follow");
    return seat_names[id];
}

static bool take_seat(struct member *member, const struct message *answer)
{
    if (!message_is(answer, "WELCOME"))
        return false;
    member->id = message_number(answer, "id");
    text_copy(member->token, sizeof member->token, message_text(answer, "token"));
    text_copy(seat_name(member->id), MINUTES_NAME_SIZE, message_text(answer, "name"));
    return true;
}

/* Returns whether the old seat was still there. */
static bool dial(struct member *member)
{
    member->peer = sim_connect("192.0.2.1");
    member->id = 0;
    caller_ask(member->peer, "FEED off rows=%d cells=0", member == &observer ? ROWS_MAX : 1);
    return *member->token &&
           take_seat(member, caller_ask(member->peer, "RESUME %s", member->token));
}

static void look_at_room(void)
{
    if (!caller_is_connected(observer.peer) && !dial(&observer))
        REQUIRE(take_seat(&observer, caller_ask(observer.peer, "WATCH main display=1")),
                "the observer gets no seat");

    const struct message *answer = caller_ask(observer.peer, "ROOM");
    room.lobby = strcmp(message_text(answer, "phase"), "lobby") == 0;
    room.racing = strcmp(message_text(answer, "phase"), "racing") == 0;
    room.paused = message_number(answer, "paused");
    room.host = message_number(answer, "host");
    room.best_of = message_number(answer, "best_of");
    room.race = message_number(answer, "race");
}

static size_t look_at_rows(struct sighting rows[ROWS_MAX])
{
    size_t count = message_number(caller_ask(observer.peer, "SCORES"), "rows");

    for (size_t i = 0; i < count; i++) {
        const struct message *row = caller_read(observer.peer);
        const char *state = message_text(row, "state");

        rows[i] = (struct sighting){ message_number(row, "id"), strcmp(state, "left") == 0,
                                     message_number(row, "away"), strcmp(state, "won") == 0 };
    }
    return count;
}

static struct member *member_in(uint32_t id)
{
    for (struct member *member = members; member < members + member_count; member++)
        if (member->id == id && caller_is_connected(member->peer))
            return member;
    return NULL;
}

/* Returns whether the server agreed. */
PRINTF_LIKE(1) static bool host_says(const char *format, ...)
{
    const struct member *host = member_in(room.host);
    char command[64];

    FORMAT_INTO(command, format);
    return message_is(caller_ask(host ? host->peer : observer.peer, "%s", command), "OK");
}

static void join(struct member *member)
{
    const char *name = dice_one_in(&dice, 8) ? DICE_PICK(&dice, names) : member->name;

    if (!take_seat(member,
                   caller_ask(member->peer, "JOIN \"%s\" bot=%d", name, dice_one_in(&dice, 10))))
        return;

    struct ledger_account *account = ledger_find(&ledger, seat_name(member->id));
    audit_due |= account->hidden;
    account->hidden = false;
}

static void come_back(struct member *member)
{
    if (dice_one_in(&dice, 6))
        *member->token = '\0';
    if (!dial(member))
        join(member);
}

static void quit(struct member *member)
{
    caller_ask(member->peer, "QUIT");
    *member->token = '\0';
}

static void drop(struct member *member)
{
    peer_drop(member->peer);
    sim_settle();
}

static void play(struct member *member)
{
    for (uint32_t moves = 1 + dice_roll(&dice, 6); moves > 0; moves--) {
        const struct message *answer =
            caller_ask(member->peer, "MOVE %s", direction_words[dice_roll(&dice, DIRECTIONS)]);
        const char *state = message_text(answer, "state");

        if (strcmp(state, "racing") == 0)
            continue;
        if (strcmp(state, "stuck") == 0)
            caller_ask(member->peer, "RETRY");
        return;
    }
}

static void resign(struct member *member)
{
    caller_ask(member->peer, "RESIGN");
}

static void get_ready(struct member *member)
{
    caller_ask(member->peer, "READY");
}

/* Half of the time it is somebody who has made the target, if there is one. They come back in a
 * later step, since their leaving may have ended the race. */
static void quit_in_race(struct member *member)
{
    struct sighting rows[ROWS_MAX];

    if (look_at_rows(rows) && rows->won && member_in(rows->id) && dice_one_in(&dice, 2))
        member = member_in(rows->id);
    quit(member);
}

/* Half of the time it is the row of somebody who has left, if there is one. */
static void kick(struct member *member)
{
    struct sighting rows[ROWS_MAX];
    size_t count = look_at_rows(rows);

    (void)member;
    if (!count)
        return;

    const struct sighting *victim = &rows[dice_roll(&dice, count)];
    if (rows[count - 1].left && dice_one_in(&dice, 2))
        victim = &rows[count - 1];

    /* A row that says `won` may be a seat or what is left of one. */
    bool has_another_seat = false;
    for (const struct sighting *row = rows; row < rows + count; row++)
        has_another_seat |= row != victim && (row->away || member_in(row->id)) && !row->left &&
                            strcasecmp(seat_name(row->id), seat_name(victim->id)) == 0;
    if (!host_says("KICK %u", victim->id))
        return;
    if (!has_another_seat)
        ledger_find(&ledger, seat_name(victim->id))->hidden = true;
    seen.removals++;
    seen.old_row_removals += has_another_seat;
    audit_due = true;
}

/* The figures stay with the names, so the ledger has nothing to note. */
static void give(struct member *taker)
{
    struct sighting rows[ROWS_MAX];
    size_t count = look_at_rows(rows), unread = taker->peer->received.len;
    const struct sighting *row = rows;

    while (row < rows + count && (!row->away || row->left))
        row++;
    if (row == rows + count || !host_says("GIVE %u to=%u", row->id, taker->id))
        return;
    taker->peer->taken = unread;
    while (!take_seat(taker, caller_read(taker->peer)))
        REQUIRE(taker->peer->taken < taker->peer->received.len, "the taker is not welcomed");
    seen.gifts++;
    audit_due = true;
}

static void set_length(struct member *member)
{
    static const uint32_t lengths[] = { 1, 2, 2, 3, 3, 4, 5, 7 };

    (void)member;
    audit_due |= host_says("SET best_of=%u", DICE_PICK(&dice, lengths));
}

static void set_other(struct member *member)
{
    static const char *const settings[] = { "finish=0", "finish=5",  "finish=5",
                                            "target=8", "target=16", "time_limit=4",
                                            "lives=1",  "lives=0",   "time_limit=0" };

    if (dice_one_in(&dice, 4))
        host_says("HANDICAP %u seconds=%u", member->id, dice_roll(&dice, 2));
    else
        host_says("SET %s", DICE_PICK(&dice, settings));
}

static void clear(struct member *member)
{
    (void)member;
    if (!host_says("CLEAR"))
        return;
    seen.champions += ledger.crown_count;
    memset(&ledger, 0, sizeof ledger);
    /* No file but the evening's tells of it, so nothing could bring it back. */
    crash_sync();
    audit_due = true;
}

static void wait_a_little(struct member *member)
{
    (void)member;
    sim_advance_ms(dice_roll(&dice, dice_one_in(&dice, 6) ? 8000 : 400));
}

static void restart(struct member *member)
{
    bool killed = !dice_one_in(&dice, 5);

    (void)member;
    seen.kills += killed;
    if (killed && !dice_one_in(&dice, 4))
        seen.lossy_kills += crash_lose_writes(&dice);
    if (callers_are_talkative)
        printf("the server is %s; the stored evening is:\n%s", killed ? "killed" : "stopped",
               sim.evenings && sim.evenings->text.len ? sim.evenings->text.bytes : "none\n");
    sim_restart(killed, dice_roll(&dice, 5000));
    crash_sync();
    audit_due = true;
}

/* How likely each is, in the lobby and out of it. */
static const struct deed {
    uint32_t in_lobby, in_race;
    void (*by)(struct member *member);
    const char *command; /* the host's, in place of a function */
} deeds[] = {
    { 0, 100, play },        { 4, 24, wait_a_little }, { 0, 3, resign },
    { 4, 0, get_ready },     { 3, 0, quit },           { 0, 12, quit_in_race },
    { 3, 4, drop },          { 5, 7, kick },           { 3, 5, give },
    { 8, 0, set_length },    { 4, 0, set_other },      { 1, 0, clear },
    { 5, 2, restart },       { 40, 0, NULL, "START" }, { 0, 5, NULL, "STOP" },
    { 0, 2, NULL, "PAUSE" }, { 0, 2, NULL, "CANCEL" },
};

static uint32_t odds_of(const struct deed *deed)
{
    return room.lobby ? deed->in_lobby : deed->in_race;
}

static const struct deed *pick_deed(void)
{
    const struct deed *deed = deeds;
    uint32_t total = 0;

    for (size_t i = 0; i < COUNT_OF(deeds); i++)
        total += odds_of(&deeds[i]);
    for (uint32_t roll = dice_roll(&dice, total); roll >= odds_of(deed); deed++)
        roll -= odds_of(deed);
    return deed;
}

static void act(void)
{
    struct member *member = &members[dice_roll(&dice, member_count)];
    const struct deed *deed = pick_deed();

    if (!caller_is_connected(member->peer) && !dice_one_in(&dice, 5))
        come_back(member);
    else if (room.paused && dice_one_in(&dice, 2))
        host_says("PAUSE no");
    else if (deed->command)
        host_says("%s", deed->command);
    else if (!caller_is_connected(member->peer))
        wait_a_little(member);
    else if (!member->id)
        join(member); /* a closed race had kept them out */
    else
        deed->by(member);
}

static void note_what_is_rare(const struct minutes *race)
{
    size_t people = race->row_count;

    for (size_t i = 0; i < race->row_count; i++) {
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (strcasecmp(race->rows[earlier].name, race->rows[i].name) == 0) {
                people--;
                seen.rejoins++;
                seen.rejoined_winners += race->rows[earlier].made_target;
                break;
            }
        }
    }
    seen.lone_races += people == 1;
}

static void count_finished_races(void)
{
    static struct minutes race;

    for (const struct sim_record *record; (record = minutes_next_record(&counted_records));) {
        minutes_read(&race, record);
        ledger_count_race(&ledger, &race);
        note_what_is_rare(&race);
        audit_due = true;
    }
}

/* What a deed does to a name comes first, and then the end of the race that it may bring about. */
static void step(void)
{
    const struct peer *listener = observer.peer;
    size_t unheard = listener->received.len, crowns = ledger.crown_count;
    uint32_t races = ledger.races;
    bool was_lobby = room.lobby, was_racing = room.racing;

    act();
    look_at_room();
    count_finished_races();
    /* A removal in the lobby can both decide the match and start the next race. */
    if (was_lobby || room.lobby)
        ledger_judge_in_lobby(&ledger, room.best_of);

    if (was_racing && !room.racing) {
        seen.races++;
        seen.void_races += ledger.races == races;
        audit_due = true;
    }
    const struct crown *crown = ledger.crown_count > crowns ? &ledger.crowns[crowns] : NULL;
    seen.lobby_champions += crown && crown->in_lobby;
    if (observer.peer == listener)
        audit_announcement(observer.peer, unheard, crown);
    if (audit_due || crown)
        audit_evening(observer.peer, &ledger, room.best_of);
    audit_due = false;
    crash_note_evening();
}

static void open_room(uint64_t seed, bool talkative)
{
    static const uint32_t grace_ms[] = { 500, 5000, 20000 };
    struct config config = config_default;

    config.rules.size = 3;
    config.rules.target = dice_one_in(&dice, 3) ? 16 : 8;
    config.rules.best_of = 1 + dice_roll(&dice, 5);
    config.rules.finish_s = dice_one_in(&dice, 2) ? 5 : 0;
    config.countdown_ms = dice_one_in(&dice, 4) ? 200 : 0;
    config.grace_ms = DICE_PICK(&dice, grace_ms);
    config.max_rate = 0;
    sim_start(&config, dice_bits(&dice));
    witness_begin(seed, talkative);
    /* That check would know nothing of CLEAR, and the audit asks for more. */
    recount_excuse();
}

void party_run(uint64_t seed, bool talkative)
{
    dice = (struct dice){ ~seed };
    callers_are_talkative = talkative;
    open_room(seed, talkative);
    memset(&ledger, 0, sizeof ledger);
    observer = (struct member){ 0 };
    member_count = 2 + dice_roll(&dice, MEMBERS_MAX - 1);
    for (size_t i = 0; i < member_count; i++)
        members[i] = (struct member){ .name = names[i] };

    look_at_room();
    for (int i = 0; i < STEPS; i++)
        step();
    seen.champions += ledger.crown_count;
    buffer_fini(&counted_records);
    crash_sync();
    sim_stop();
}

bool party_sum_up(uint64_t parties)
{
    const struct {
        const char *what;
        uint64_t count, least_in_100;
    } sums[] = {
        { "races", seen.races, 800 },
        { "that did not count", seen.void_races, 80 },
        { "with one person", seen.lone_races, 10 },
        { "champions", seen.champions, 150 },
        { "crowned in the lobby", seen.lobby_champions, 5 },
        { "rejoins", seen.rejoins, 250 },
        { "after making the target", seen.rejoined_winners, 100 },
        { "removals", seen.removals, 200 },
        { "of a rejoiner's old row", seen.old_row_removals, 15 },
        { "seats given", seen.gifts, 20 },
        { "kills", seen.kills, 150 },
        { "that left the evening behind", seen.lossy_kills, 50 },
    };
    bool enough = true;

    printf("%" PRIu64 " parties:", parties);
    for (size_t i = 0; i < COUNT_OF(sums); i++) {
        printf("%s %" PRIu64 " %s", i ? "," : "", sums[i].count, sums[i].what);
        enough &= sums[i].count * 100 >= sums[i].least_in_100 * parties;
    }
    putchar('\n');
    return enough;
}
