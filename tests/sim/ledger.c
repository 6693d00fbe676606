#include "tests/sim/ledger.h"

#include "tests/sim/lookalike.h"
#include "tests/sim/witness.h"

struct ledger_account *ledger_find(struct ledger *ledger, const char *name)
{
    for (size_t i = 0; i < ledger->account_count; i++)
        if (lookalike(ledger->accounts[i].name, name))
            return &ledger->accounts[i];
    REQUIRE(ledger->account_count < ACCOUNTS_MAX, "too many names to follow");

    struct ledger_account *account = &ledger->accounts[ledger->account_count++];
    text_copy(account->name, sizeof account->name, name);
    return account;
}

/* The figures that order a table, the weightiest first. */
struct merits {
    uint32_t values[3];
};

static struct merits merits_of(const struct ledger_account *account, enum ledger_table table)
{
    const struct sums *evening = &account->evening, *match = &account->match;

    if (table == LEDGER_EVENING)
        return (struct merits){ { evening->wins, evening->points, account->best_score } };
    return (struct merits){ { match->races > 0, match->points, match->wins } };
}

static bool is_ahead(struct merits one, struct merits other)
{
    for (size_t i = 0; i < COUNT_OF(one.values); i++)
        if (one.values[i] != other.values[i])
            return one.values[i] > other.values[i];
    return false;
}

static bool is_listed(const struct ledger_account *account)
{
    return account->evening.races && !account->hidden;
}

/* Nothing is sorted: each person's line is found by counting who comes before them. */
size_t ledger_table(const struct ledger *ledger, enum ledger_table table, struct ledger_line *lines)
{
    const struct ledger_account *first = ledger->accounts, *end = first + ledger->account_count;
    size_t count = 0;

    for (const struct ledger_account *account = first; account < end; account++) {
        struct merits own = merits_of(account, table);
        uint32_t ahead = 0, level_and_earlier = 0;

        if (!is_listed(account))
            continue;
        for (const struct ledger_account *other = first; other < end; other++) {
            if (!is_listed(other))
                continue;
            if (is_ahead(merits_of(other, table), own))
                ahead++;
            else if (!is_ahead(own, merits_of(other, table)) && other < account)
                level_and_earlier++;
        }
        lines[ahead + level_and_earlier] = (struct ledger_line){ account, ahead + 1 };
        count++;
    }
    return count;
}

uint32_t ledger_titles(const struct ledger *ledger, const struct ledger_account *account)
{
    uint32_t titles = 0;

    for (size_t i = 0; i < ledger->crown_count; i++)
        titles += ledger->crowns[i].champion == account;
    return titles;
}

static bool can_catch(struct sums chaser, struct sums leader, uint32_t races, uint32_t rivals)
{
    uint32_t points = chaser.points + races * rivals, wins = chaser.wins + races;

    return points > leader.points || (points == leader.points && wins >= leader.wins);
}

static void judge(struct ledger *ledger, uint32_t best_of, bool in_lobby)
{
    struct ledger_line lines[ACCOUNTS_MAX];
    size_t count = ledger_table(ledger, LEDGER_MATCH, lines);

    if (!ledger->match_races || ledger->match_over || best_of <= 1 || !count)
        return;

    const struct ledger_account *leader = lines[0].account;
    uint32_t races_left = best_of > ledger->match_races ? best_of - ledger->match_races : 0;
    /* Somebody could still walk in, with nothing to their name. */
    if (can_catch((struct sums){ 0 }, leader->match, races_left, ledger->last_rivals))
        return;
    for (size_t i = 1; i < count; i++)
        if (can_catch(lines[i].account->match, leader->match, races_left, ledger->last_rivals))
            return;

    REQUIRE(ledger->crown_count < CROWNS_MAX, "too many matches to follow");
    ledger->crowns[ledger->crown_count++] =
        (struct crown){ leader, leader->match, ledger->match_races, best_of, in_lobby };
    ledger->match_over = true;
}

void ledger_judge_in_lobby(struct ledger *ledger, uint32_t best_of)
{
    judge(ledger, best_of, true);
}

/* The people of a race, from the top, each with their highest row. */
struct lineup {
    struct ledger_account *accounts[MINUTES_ROWS_MAX];
    const struct minutes_row *rows[MINUTES_ROWS_MAX];
    uint32_t count;
};

static void line_up(struct lineup *lineup, struct ledger_account *account,
                    const struct minutes_row *row)
{
    for (size_t i = 0; i < lineup->count; i++)
        if (lineup->accounts[i] == account)
            return;
    lineup->accounts[lineup->count] = account;
    lineup->rows[lineup->count++] = row;
}

static bool are_level(const struct minutes_row *one, const struct minutes_row *other)
{
    return !one->made_target && !other->made_target && !one->gave_up && !other->gave_up &&
           one->best_score == other->best_score;
}

static struct sums earned_by(const struct lineup *lineup, size_t position)
{
    const struct minutes_row *row = lineup->rows[position];
    struct sums sums = { .races = 1 };

    if (row->gave_up)
        return sums;
    sums.wins = position == 0 && lineup->count > 1 && (row->made_target || row->best_score);
    for (size_t i = position + 1; i < lineup->count; i++)
        sums.points += !are_level(row, lineup->rows[i]);
    return sums;
}

static void add(struct sums *total, struct sums more)
{
    total->races += more.races;
    total->wins += more.wins;
    total->points += more.points;
}

static void note_bests(struct ledger_account *account, const struct minutes_row *row)
{
    account->best_score = MAX(account->best_score, row->best_score);
    if (row->made_target && (!account->best_ms || row->time_ms < account->best_ms))
        account->best_ms = row->time_ms;
}

static void forget_match(struct ledger *ledger)
{
    for (size_t i = 0; i < ledger->account_count; i++)
        ledger->accounts[i].match = (struct sums){ 0 };
    ledger->match_races = 0;
    ledger->match_over = false;
}

static void count_for_match(struct ledger *ledger, const struct lineup *lineup, uint32_t best_of)
{
    if (ledger->match_over || best_of <= 1)
        forget_match(ledger);
    if (best_of <= 1)
        return;
    for (size_t i = 0; i < lineup->count; i++)
        add(&lineup->accounts[i]->match, earned_by(lineup, i));
    ledger->match_races++;
    ledger->last_rivals = lineup->count - 1;
    judge(ledger, best_of, false);
}

static bool has_only_removed_rows(const struct minutes *race, const char *name)
{
    for (size_t i = 0; i < race->row_count; i++)
        if (!race->rows[i].removed && lookalike(race->rows[i].name, name))
            return false;
    return true;
}

void ledger_count_race(struct ledger *ledger, const struct minutes *race)
{
    struct lineup lineup = { .count = 0 };

    if (race->cancelled || !race->moved)
        return;
    ledger->races++;
    for (const struct minutes_row *row = race->rows; row < race->rows + race->row_count; row++) {
        struct ledger_account *account = ledger_find(ledger, row->name);

        /* A removed row whose owner has become someone else is in no table. */
        account->hidden |= account->merged && has_only_removed_rows(race, row->name);
        account->merged = false;
        note_bests(account, row);
        line_up(&lineup, account, row);
    }
    for (size_t i = 0; i < lineup.count; i++)
        add(&lineup.accounts[i]->evening, earned_by(&lineup, i));
    if (lineup.count > 1)
        count_for_match(ledger, &lineup, race->best_of);
}

void ledger_rename(struct ledger *ledger, const char *name, const char *to)
{
    struct ledger_account *old = ledger_find(ledger, name), *heir = ledger_find(ledger, to);

    heir->hidden = heir->merged = false;
    if (old == heir)
        return;
    add(&heir->evening, old->evening);
    add(&heir->match, old->match);
    /* The two may have been in the same race. */
    heir->evening.races = MIN(heir->evening.races, ledger->races);
    heir->match.races = MIN(heir->match.races, ledger->match_races);
    heir->best_score = MAX(heir->best_score, old->best_score);
    if (old->best_ms && (!heir->best_ms || old->best_ms < heir->best_ms))
        heir->best_ms = old->best_ms;
    for (size_t i = 0; i < ledger->crown_count; i++)
        if (ledger->crowns[i].champion == old)
            ledger->crowns[i].champion = heir;

    /* The old name is free, with nothing to it. */
    struct ledger_account blank = { .merged = true };
    memcpy(blank.name, old->name, sizeof blank.name);
    *old = blank;
}

const struct ledger_line *ledger_line_named(const struct ledger_line *lines, size_t count,
                                            const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (lookalike(lines[i].account->name, name))
            return &lines[i];
    witness_object("the ledger's table lacks %s", name);
}
