#include "tests/sim/mingle.h"

#include <inttypes.h>

#include "tests/sim/caller.h"
#include "tests/sim/lookalike.h"
#include "tests/sim/witness.h"

/* The first are the members' own, and the last but two are other spellings of them. */
static const char *const names[] = {
    "ada",       "bob",           "李",        "Cy Young", "Ren\u00e9",
    "ADA",       "\u0430d\u0430", "\u0391da",  "b\u03bfb", "B\u200bob",
    "cy  young", "Rene\u0301",    "REN\u00c9", "dee",      "Rene",
};

static struct dice *const dice = &company.dice;
static struct ledger *const ledger = &company.ledger;

static const char *name_of(const struct member *member)
{
    return company_seat(member->id)->name;
}

static const struct sighting *row_of(const struct sightings *sightings, const struct member *member)
{
    const struct sighting *row = company_row_named(sightings, name_of(member));

    REQUIRE(row, "%s has no row", name_of(member));
    return row;
}

static void require_claim(const struct member *member, const char *name)
{
    struct sightings sightings;

    company_look_at_room();
    company_look_at_rows(&sightings);
    REQUIRE(lookalike(row_of(&sightings, member)->claims, name), "seat %u should claim \"%s\"",
            member->id, name);
}

static void note_rename(const char *name, const char *to)
{
    seen.mergers += !lookalike(name, to) && ledger_find(ledger, name)->evening.races &&
                    ledger_find(ledger, to)->evening.races;
    ledger_rename(ledger, name, to);
    company.audit_due = true;
}

static void ask_for_seat(struct member *member, const char *name)
{
    bool would_wait = !dice_one_in(dice, 3);
    char token[48] = "";

    if (dice_one_in(dice, 2))
        text_format(token, sizeof token, " token=%032" PRIx64, dice_bits(dice));
    member->bot = dice_one_in(dice, 10);

    const struct message *answer = caller_ask(member->peer, "JOIN \"%s\" bot=%d wait=%d%s", name,
                                              member->bot, would_wait, token);
    REQUIRE(company_take_seat(member, answer) == (would_wait || !company.room.closed),
            "JOIN is refused by a closed race, and only without wait=1");
    if (!member->id)
        return;
    REQUIRE(!*token || strcmp(strchr(member->token, '.') + 1, strchr(token, '=') + 1) == 0,
            "the seat should have the client's own token");
    company_seat(member->id)->waits_out = company.room.closed ? company.room.race : 0;
    seen.waits += company.room.closed;
}

void mingle_join(struct member *member)
{
    const char *name =
        dice_one_in(dice, 4) ? DICE_PICK(dice, names) : names[member - company.members];
    struct sightings sightings;

    company_look_at_rows(&sightings);
    ask_for_seat(member, name);
    if (!member->id)
        return;

    const struct sighting *owner = company_row_named(&sightings, name);
    REQUIRE(lookalike(name_of(member), name) == !owner, "%s is %s", name, owner ? "taken" : "free");
    seen.lookalikes += owner && strcmp(company_seat(owner->id)->name, name) != 0;

    struct ledger_account *account = ledger_find(ledger, name_of(member));
    company.audit_due |= account->hidden;
    account->hidden = account->merged = false;
    if (owner && !member->bot)
        require_claim(member, owner->away ? name : "");
}

void mingle_come_back(struct member *member)
{
    if (dice_one_in(dice, 6))
        *member->token = '\0';
    if (!company_resume(member))
        mingle_join(member);
}

/* The old connection is still open, as it is when a link has only just failed. */
void mingle_repeat_join(struct member *member)
{
    struct member before = *member;
    char name[MINUTES_NAME_SIZE];

    text_copy(name, sizeof name, name_of(member));
    company_connect(member);
    company_take_seat(member, caller_ask(member->peer, "JOIN \"%s\" bot=%d token=%s", name,
                                         member->bot, strchr(before.token, '.') + 1));
    REQUIRE(member->id == before.id && strcmp(name_of(member), name) == 0 &&
                !caller_is_connected(before.peer),
            "a repeated JOIN should take over seat %u", before.id);
    seen.repeated_joins++;
}

void mingle_rename(struct member *member)
{
    const char *wanted = DICE_PICK(dice, names);
    struct sightings sightings;
    struct member before = *member;
    char name[MINUTES_NAME_SIZE];

    text_copy(name, sizeof name, name_of(member));
    company_look_at_rows(&sightings);

    bool is_own = lookalike(wanted, name);
    const struct sighting *owner = is_own ? NULL : company_row_named(&sightings, wanted);
    const struct ledger_account *theirs = ledger_find(ledger, wanted);
    bool would_merge = !is_own && theirs->evening.races && ledger_find(ledger, name)->evening.races;
    const struct message *answer = company_ask(member, "NAME \"%s\"", wanted);

    if (!company_take_seat(member, answer)) {
        REQUIRE(!company.room.lobby || (owner && !owner->away), "NAME should be taken");
        return;
    }
    REQUIRE(member->id == before.id && strcmp(member->token, before.token) == 0,
            "NAME should leave the seat and its token as they were");
    if (owner || would_merge) {
        REQUIRE(message_get(answer, "wanted") && strcmp(name_of(member), name) == 0,
                "%s is somebody else's", wanted);
        /* No screen shows a name that is hidden. */
        require_claim(member, (owner ? owner->away : !theirs->hidden) ? wanted : "");
        return;
    }
    REQUIRE(!message_get(answer, "wanted") && lookalike(name_of(member), wanted), "%s is free",
            wanted);
    note_rename(name, wanted);
    seen.renames++;
}

void mingle_quit(struct member *member)
{
    caller_ask(member->peer, "QUIT");
    *member->token = '\0';
    chair_end_seat(&company.chair, member->id);
}

void mingle_quit_in_race(struct member *member)
{
    struct sightings sightings;
    const struct sighting *first = sightings.rows;

    company_look_at_rows(&sightings);
    if (first->won && company_member_in(first->id) && dice_one_in(dice, 2))
        member = company_member_in(first->id);
    mingle_quit(member);
}

void mingle_change_machine(struct member *member)
{
    peer_drop(member->peer);
    sim_settle();
    *member->token = '\0';
}

static void note_removal(const char *name, bool hides)
{
    ledger_find(ledger, name)->hidden |= hides;
    seen.removals++;
    company.audit_due = true;
}

/* Half of the time it is the row of somebody who has left, if there is one. */
void mingle_kick_row(struct member *member)
{
    struct sightings sightings;

    (void)member;
    company_look_at_rows(&sightings);

    const struct sighting *victim = &sightings.rows[dice_roll(dice, sightings.count)];
    if (sightings.rows[sightings.count - 1].left && dice_one_in(dice, 2))
        victim = &sightings.rows[sightings.count - 1];

    const char *name = company_seat(victim->id)->name;
    const struct sighting *owner = company_row_named(&sightings, name);
    bool has_another_seat = owner && owner != victim;
    if (!company_order("KICK %u", victim->id))
        return;
    chair_end_seat(&company.chair, victim->id);
    note_removal(name, !has_another_seat);
    seen.old_row_removals += has_another_seat;
}

/* Any spelling, or any name that the evening has had. */
static const char *pick_name(void)
{
    if (dice_one_in(dice, 2))
        return DICE_PICK(dice, names);
    return ledger->account_count ? ledger->accounts[dice_roll(dice, ledger->account_count)].name
                                 : names[0];
}

void mingle_kick_name(struct member *member)
{
    const char *name = pick_name();
    const struct ledger_account *account = ledger_find(ledger, name);
    struct member *host = company_host();
    struct sightings sightings;

    company_look_at_rows(&sightings);

    const struct sighting *owner = company_row_named(&sightings, name);
    bool is_shown = owner || (account->evening.races && !account->hidden);
    if (!message_is(company_ask(host ? host : member, "KICK name=\"%s\"", name), "OK")) {
        REQUIRE(!host || !is_shown || (owner && owner->id == host->id),
                "the host should be able to remove %s", name);
        return;
    }
    if (owner)
        chair_end_seat(&company.chair, owner->id);
    note_removal(name, true);
    seen.seatless_removals += !owner;
}

/* After a GIVE that was agreed to. The taker had heard `unread` bytes before it. */
static void receive(struct member *taker, size_t unread, const char *name)
{
    uint32_t old_id = taker->id;
    char meanwhile[MINUTES_NAME_SIZE], given[MINUTES_NAME_SIZE];

    text_copy(meanwhile, sizeof meanwhile, name_of(taker));
    text_copy(given, sizeof given, name);
    taker->peer->taken = unread;
    while (!company_take_seat(taker, caller_read(taker->peer)))
        REQUIRE(taker->peer->taken < taker->peer->received.len, "the taker is not welcomed");
    REQUIRE(lookalike(name_of(taker), given), "the taker should be %s now", given);
    if (company.chair.holder == old_id)
        chair_hand_to(&company.chair, taker->id);
    note_rename(meanwhile, given);
    seen.gifts++;
}

void mingle_give_seat(struct member *member)
{
    size_t unread = member->peer->received.len;
    struct sightings sightings;

    company_look_at_rows(&sightings);
    for (const struct sighting *row = sightings.rows; row < sightings.rows + sightings.count;
         row++) {
        if (row->is_seat && row->away) {
            if (company_order("GIVE %u to=%u", row->id, member->id))
                receive(member, unread, company_seat(row->id)->name);
            return;
        }
    }
}

void mingle_give_name(struct member *member)
{
    size_t unread = member->peer->received.len;
    const char *name = pick_name();

    if (company_order("GIVE name=\"%s\" to=%u", name, member->id))
        receive(member, unread, name);
}

static void grant(struct member *host, const struct sighting *row)
{
    struct member *claimant = company_member_in(row->id);
    size_t unread = claimant->peer->received.len;

    if (!message_is(company_ask(host, "GIVE name=\"%s\" to=%u", row->claims, row->id), "OK")) {
        REQUIRE(row->won, "the host should be able to grant the claim of seat %u", row->id);
        return;
    }
    receive(claimant, unread, row->claims);
    seen.claims_granted++;
}

static void deny(struct member *host, const struct sighting *row)
{
    const struct member *claimant = company_member_in(row->id);
    size_t unread = claimant->peer->received.len;

    REQUIRE(message_is(company_ask(host, "DENY %u", row->id), "OK") == (*row->claims != '\0'),
            "DENY should be taken for a claim, and only then");
    if (!*row->claims)
        return;
    REQUIRE(strstr(claimant->peer->received.bytes + unread, " NOTICE "),
            "seat %u is not told that its claim was denied", row->id);
    require_claim(claimant, "");
    seen.claims_denied++;
}

void mingle_answer_claim(struct member *member)
{
    struct member *host = company_host();
    struct sightings sightings;

    company_look_at_rows(&sightings);

    const struct sighting *row = row_of(&sightings, member);
    for (size_t i = 0; i < sightings.count && !*row->claims; i++)
        if (*sightings.rows[i].claims)
            row = &sightings.rows[i];
    if (host && *row->claims && !dice_one_in(dice, 3))
        grant(host, row);
    else if (host)
        deny(host, row);
}

void mingle_hand_role(struct member *member)
{
    if (!company_order("HOST %u", member->id))
        return;
    REQUIRE(!member->bot, "a bot is made host");
    chair_hand_to(&company.chair, member->id);
}
