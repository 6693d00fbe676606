#include "tests/sim/party.h"

#include "tests/sim/audit.h"
#include "tests/sim/caller.h"
#include "tests/sim/crash.h"
#include "tests/sim/lookalike.h"
#include "tests/sim/mingle.h"
#include "tests/sim/quota.h"
#include "tests/sim/recount.h"
#include "tests/sim/warrant.h"
#include "tests/sim/witness.h"

enum { STEPS = 300 };

static struct dice *const dice = &company.dice;
static struct ledger *const ledger = &company.ledger;
static struct buffer counted_files;

static void drop(struct member *member)
{
    peer_drop(member->peer);
    sim_settle();
}

/* Only the first move asks MAY, since any of them may end the race. */
static void play(struct member *member)
{
    const struct message *answer =
        company_ask(member, "MOVE %s", direction_words[dice_roll(dice, DIRECTIONS)]);

    for (uint32_t moves = dice_roll(dice, 6); moves > 0 && has_field(answer, "state", "racing");
         moves--)
        answer = caller_ask(member->peer, "MOVE %s", direction_words[dice_roll(dice, DIRECTIONS)]);
    if (has_field(answer, "state", "stuck"))
        caller_ask(member->peer, "RETRY");
}

static void resign(struct member *member)
{
    company_ask(member, "RESIGN");
}

static void get_ready(struct member *member)
{
    company_ask(member, "READY");
}

static void set_length(struct member *member)
{
    static const uint32_t lengths[] = { 1, 2, 2, 3, 3, 4, 5, 7 };

    (void)member;
    company.audit_due |= company_order("SET best_of=%u", DICE_PICK(dice, lengths));
}

static void set_other(struct member *member)
{
    static const char *const settings[] = { "finish=0", "finish=5",  "finish=5",
                                            "target=8", "target=16", "time_limit=4",
                                            "lives=1",  "lives=0",   "time_limit=0" };

    if (dice_one_in(dice, 4))
        company_order("HANDICAP %u seconds=%u", member->id, dice_roll(dice, 2));
    else
        company_order("SET %s", DICE_PICK(dice, settings));
}

static void clear(struct member *member)
{
    (void)member;
    if (!company_order("CLEAR"))
        return;
    seen.champions += ledger->crown_count;
    memset(ledger, 0, sizeof *ledger);
    /* No file but the evening's tells of it, so nothing could bring it back. */
    crash_sync();
    company.audit_due = true;
}

static void wait_a_little(struct member *member)
{
    (void)member;
    sim_advance_ms(dice_roll(dice, dice_one_in(dice, 6) ? 8000 : 400));
}

/* A change of host may take a second to be told, and so may one that comes about in that second. */
static void wait_for_news(struct member *member)
{
    uint64_t due_ms = company.chair.due_ms;

    sim_advance_ms(1000);
    if (!company.chair_in_doubt && (!due_ms || due_ms > hub_now(&sim.hub)))
        warrant_check_told(member->peer);
}

static void restart(struct member *member)
{
    bool killed = !dice_one_in(dice, 5);

    (void)member;
    seen.kills += killed;
    if (killed && !dice_one_in(dice, 4)) {
        seen.lossy_kills += crash_lose_writes(dice);
        company.chair_in_doubt = true;
    }
    if (callers_are_talkative)
        printf("the server is %s; the stored evening is:\n%s", killed ? "killed" : "stopped",
               sim.evenings && sim.evenings->text.len ? sim.evenings->text.bytes : "none\n");
    /* A room that has had no race and no SET is not stored, so neither is its host. */
    company.chair_in_doubt |= !sim.evenings || !sim.evenings->text.len;
    sim_restart(killed, dice_roll(dice, 5000));
    crash_sync();
    company.audit_due = true;
}

/* How likely each is, in the lobby and out of it. */
static const struct deed {
    uint32_t in_lobby, in_race;
    void (*by)(struct member *member);
    const char *command; /* the host's, in place of a function */
} deeds[] = {
    { 1, 100, play },
    { 4, 24, wait_a_little },
    { 2, 2, wait_for_news },
    { 1, 3, resign },
    { 4, 1, get_ready },
    { 3, 0, mingle_quit },
    { 0, 12, mingle_quit_in_race },
    { 3, 4, drop },
    { 3, 3, mingle_change_machine },
    { 1, 1, mingle_repeat_join },
    { 8, 1, mingle_rename },
    { 4, 7, mingle_kick_row },
    { 3, 2, mingle_kick_name },
    { 3, 5, mingle_give_seat },
    { 3, 1, mingle_give_name },
    { 8, 6, mingle_answer_claim },
    { 2, 1, mingle_hand_role },
    { 8, 1, set_length },
    { 5, 0, set_other },
    { 1, 0, clear },
    { 5, 2, restart },
    { 45, 1, NULL, "START" },
    { 1, 6, NULL, "STOP" },
    { 1, 2, NULL, "PAUSE" },
    { 1, 2, NULL, "CANCEL" },
};

static uint32_t odds_of(const struct deed *deed)
{
    return company.room.lobby ? deed->in_lobby : deed->in_race;
}

static const struct deed *pick_deed(void)
{
    const struct deed *deed = deeds;
    uint32_t total = 0;

    for (size_t i = 0; i < COUNT_OF(deeds); i++)
        total += odds_of(&deeds[i]);
    for (uint32_t roll = dice_roll(dice, total); roll >= odds_of(deed); deed++)
        roll -= odds_of(deed);
    return deed;
}

static void act(void)
{
    struct member *member = &company.members[dice_roll(dice, company.member_count)];
    const struct deed *deed = pick_deed();

    if (!caller_is_connected(member->peer) && !dice_one_in(dice, 5))
        mingle_come_back(member);
    else if (company.room.paused && dice_one_in(dice, 2))
        company_order("PAUSE no");
    else if (deed->command)
        company_order("%s", deed->command);
    else if (!caller_is_connected(member->peer))
        wait_a_little(member);
    else if (!member->id)
        mingle_join(member); /* a closed race had kept them out */
    else
        deed->by(member);
}

static void note_what_is_rare(const struct minutes *race)
{
    size_t people = race->row_count;

    for (size_t i = 0; i < race->row_count; i++) {
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (lookalike(race->rows[earlier].name, race->rows[i].name)) {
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

    for (const struct sim_record *record; (record = minutes_next_file(&counted_files));) {
        /* The ledger knows of those from the deeds themselves. */
        if (minutes_is_amendment(record))
            continue;
        minutes_read(&race, record);
        ledger_count_race(ledger, &race);
        note_what_is_rare(&race);
        company.audit_due = true;
    }
}

/* What a deed does to a name comes first, and then the end of the race that it may bring about. */
static void step(void)
{
    const struct peer *listener = company.observer.peer;
    size_t unheard = listener->received.len, crowns = ledger->crown_count;
    uint32_t races = ledger->races;
    bool was_lobby = company.room.lobby, was_racing = company.room.racing;

    act();
    company_look_at_room();
    count_finished_races();
    /* A removal in the lobby can both decide the match and start the next race. */
    if (was_lobby || company.room.lobby)
        ledger_judge_in_lobby(ledger, company.room.best_of);

    if (was_racing && !company.room.racing) {
        seen.races++;
        seen.void_races += ledger->races == races;
        company.audit_due = true;
    }
    const struct crown *crown = ledger->crown_count > crowns ? &ledger->crowns[crowns] : NULL;
    seen.lobby_champions += crown && crown->in_lobby;
    if (company.observer.peer == listener)
        audit_announcement(company.observer.peer, unheard, crown);
    if (company.audit_due || crown)
        audit_evening(company.observer.peer, ledger, company.room.best_of);
    company.audit_due = false;
    crash_note_evening();
}

static void open_room(uint64_t seed, bool talkative)
{
    static const uint32_t grace_ms[] = { 500, 5000, 20000 };
    struct config config = config_default;

    config.rules.size = 3;
    config.rules.target = dice_one_in(dice, 3) ? 16 : 8;
    config.rules.best_of = 1 + dice_roll(dice, 5);
    config.rules.finish_s = dice_one_in(dice, 2) ? 5 : 0;
    config.rules.lives = dice_one_in(dice, 5);
    config.countdown_ms = dice_one_in(dice, 4) ? 200 : 0;
    config.grace_ms = DICE_PICK(dice, grace_ms);
    config.max_rate = 0;
    sim_start(&config, dice_bits(dice));
    witness_begin(seed, talkative);
    /* That check would know nothing of CLEAR, and the audit asks for more. */
    recount_excuse();
}

void party_run(uint64_t seed, bool talkative)
{
    company = (struct company){ .dice = { ~seed } };
    company.member_count = 2 + dice_roll(dice, MEMBERS_MAX - 1);
    callers_are_talkative = talkative;
    open_room(seed, talkative);

    company_look_at_room();
    for (int i = 0; i < STEPS; i++)
        step();
    seen.champions += ledger->crown_count;
    buffer_fini(&counted_files);
    crash_sync();
    sim_stop();
}

bool party_sum_up(uint64_t parties)
{
    const struct quota quotas[] = {
        { "races", seen.races, 800 },
        { "that did not count", seen.void_races, 80 },
        { "with one person", seen.lone_races, 10 },
        { "champions", seen.champions, 150 },
        { "crowned in the lobby", seen.lobby_champions, 5 },
        { "rejoins", seen.rejoins, 250 },
        { "after making the target", seen.rejoined_winners, 100 },
        { "removals", seen.removals, 200 },
        { "of a rejoiner's old row", seen.old_row_removals, 15 },
        { "of a name without a seat", seen.seatless_removals, 20 },
        { "seats and names given", seen.gifts, 100 },
        { "claims granted", seen.claims_granted, 30 },
        { "denied", seen.claims_denied, 15 },
        { "new names", seen.renames, 100 },
        { "mergers", seen.mergers, 40 },
        { "look-alikes numbered", seen.lookalikes, 50 },
        { "waits for the next race", seen.waits, 50 },
        { "repeated joins", seen.repeated_joins, 50 },
        { "orders by a stand-in", seen.stand_in_orders, 50 },
        { "refused to others", seen.refused_orders, 100 },
        { "kills", seen.kills, 150 },
        { "that left the evening behind", seen.lossy_kills, 50 },
    };

    return quota_report(parties, "parties", quotas, COUNT_OF(quotas));
}
