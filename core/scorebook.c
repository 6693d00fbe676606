/* Each person has an account, which stands in an index by person and in both tables. A table is a
 * tree whose key is the figures that it is sorted by, and then a serial number. So a change costs
 * O(log n), and a shared place is the count of the keys before those figures. */
#include "core/scorebook.h"

#include <stdlib.h>
#include <string.h>

#include "core/util/buffer.h"
#include "core/util/text.h"

struct account *scorebook_find(const struct scorebook *book, struct key person)
{
    return OWNER(tree_find(&book->people, person), struct account, by_person);
}

struct account *scorebook_at_rank(const struct scorebook *book, enum scope scope, size_t rank)
{
    struct node *node = tree_at(&book->tables[scope], rank - 1);

    return node ? OWNER(node - scope, struct account, in_table) : NULL;
}

struct account *scorebook_at(const struct scorebook *book, size_t position)
{
    return OWNER(tree_at(&book->people, position), struct account, by_person);
}

struct account *scorebook_champion(const struct scorebook *book)
{
    struct account *account = book->match.over ? scorebook_find(book, book->match.champion) : NULL;

    return account && !account->hidden ? account : NULL;
}

size_t scorebook_size(const struct scorebook *book)
{
    return tree_count(&book->tables[SCOPE_EVENING]);
}

/* The lowest key comes first, so the figures are turned upside down. */
static struct key key_from(uint32_t first, uint32_t second, uint32_t third, uint32_t serial)
{
    return (struct key){ (uint64_t)~first << 32 | ~second, (uint64_t)~third << 32 | serial };
}

static struct key key_in_table(const struct tally *has, enum scope scope, uint32_t serial)
{
    const struct totals *totals = &has->in[scope];

    if (scope == SCOPE_MATCH)
        return key_from(totals->points, totals->wins, totals->races > 0, serial);
    return key_from(totals->wins, totals->points, has->best, serial);
}

size_t scorebook_rank(const struct scorebook *book, enum scope scope, const struct account *account)
{
    const struct node *node = &account->in_table[scope];

    return node_in_tree(node) ? 1 + tree_position(&book->tables[scope], node) : 0;
}

size_t scorebook_place(const struct scorebook *book, enum scope scope,
                       const struct account *account)
{
    if (!node_in_tree(&account->in_table[scope]))
        return 0;
    return 1 + tree_count_before(&book->tables[scope], key_in_table(&account->has, scope, 0));
}

struct account *scorebook_open(struct scorebook *book, struct key person, const char *name)
{
    struct account *account = scorebook_find(book, person);

    if (account)
        return account;
    account = calloc(1, MAX(book->account_size, sizeof *account));
    if (!account)
        return NULL;
    text_copy(account->name, sizeof account->name, name);
    tree_put(&book->people, &account->by_person, person);
    return account;
}

/* Call after any change to an account, to give it its places. */
static void file(struct scorebook *book, struct account *account)
{
    const struct totals *evening = &account->has.in[SCOPE_EVENING];
    bool has_raced = evening->races || evening->wins;

    if (has_raced && !account->serial)
        account->serial = ++book->last_serial;
    for (enum scope scope = 0; scope < (enum scope)SCOPES; scope++) {
        if (has_raced && !account->hidden)
            tree_put(&book->tables[scope], &account->in_table[scope],
                     key_in_table(&account->has, scope, account->serial));
        else
            tree_remove(&book->tables[scope], &account->in_table[scope]);
    }
}

void scorebook_forget(struct scorebook *book, struct account *account)
{
    tree_remove(&book->people, &account->by_person);
    for (size_t scope = 0; scope < SCOPES; scope++)
        tree_remove(&book->tables[scope], &account->in_table[scope]);
    free(account);
}

void scorebook_clear(struct scorebook *book)
{
    struct account *account;

    while ((account = scorebook_at(book, 0)))
        scorebook_forget(book, account);
    *book = (struct scorebook){ book->account_size };
}

/* The one sum: of a race into an account, and of one account into another. */
static void add(struct tally *to, const struct tally *more)
{
    for (size_t scope = 0; scope < SCOPES; scope++) {
        to->in[scope].races += more->in[scope].races;
        to->in[scope].wins += more->in[scope].wins;
        to->in[scope].points += more->in[scope].points;
    }
    to->titles += more->titles;
    to->best = MAX(to->best, more->best);
    if (more->best_ms && (!to->best_ms || more->best_ms < to->best_ms)) {
        to->best_ms = more->best_ms;
        to->best_target = more->best_target;
    }
}

void scorebook_credit(struct scorebook *book, struct account *account, const struct tally *more)
{
    add(&account->has, more);
    file(book, account);
}

static void add_races(struct scorebook *book, uint32_t races, uint32_t target)
{
    book->target = !book->races || book->target == target ? target : 0;
    book->races += races;
}

/* Matches. */

bool scorebook_is_match_race(const struct sheet *sheet)
{
    return sheet->count >= 2 && sheet->best_of > 1;
}

uint32_t scorebook_next_match_race(const struct scorebook *book)
{
    return book->match.over ? 1 : book->match.races + 1;
}

void scorebook_drop_match(struct scorebook *book)
{
    struct account *account;

    for (size_t i = 0; book->match.races && (account = scorebook_at(book, i)); i++) {
        account->has.in[SCOPE_MATCH] = (struct totals){ 0 };
        file(book, account);
    }
    book->match = (struct match){ 0 };
}

/* The leader must stay ahead even if the runner-up wins every race that is left, and the leader
 * gets nothing. With none left this asks whether there is a tie, which one more race must break. */
bool scorebook_would_decide(const struct scorebook *book, uint32_t best_of)
{
    const struct match *match = &book->match;

    if (!match->races || match->over || best_of <= 1 || !scorebook_size(book))
        return false;

    const struct account *runner_up = scorebook_at_rank(book, SCOPE_MATCH, 2);
    struct totals lead = scorebook_at_rank(book, SCOPE_MATCH, 1)->has.in[SCOPE_MATCH];
    struct totals chase = runner_up ? runner_up->has.in[SCOPE_MATCH] : (struct totals){ 0 };
    uint64_t races_left = best_of - MIN(match->races, best_of);
    uint64_t points = chase.points + races_left * match->rivals, wins = chase.wins + races_left;

    return lead.points > points || (lead.points == points && lead.wins > wins);
}

static void judge_match(struct scorebook *book, uint32_t best_of)
{
    if (!scorebook_would_decide(book, best_of))
        return;

    struct account *leader = scorebook_at_rank(book, SCOPE_MATCH, 1);
    book->match.over = true;
    book->match.champion = leader->by_person.key;
    leader->has.titles++;
}

/* What changes a book. */

static bool count_placing(struct scorebook *book, const struct sheet *sheet,
                          const struct placing *placing)
{
    bool is_new = !scorebook_find(book, placing->person);
    struct account *account = scorebook_open(book, placing->person, placing->name);
    struct tally race = { .in[SCOPE_EVENING] = { 1, placing->wins, placing->points },
                          .best = placing->best,
                          .best_ms = placing->own_ms,
                          .best_target = sheet->target };

    if (!account)
        return false;
    if (scorebook_is_match_race(sheet))
        race.in[SCOPE_MATCH] = race.in[SCOPE_EVENING];
    /* A table spells a name as its owner last did. Someone who was removed may be back by now. */
    if (is_new || !placing->removed) {
        memcpy(account->name, placing->name, sizeof account->name);
        account->hidden = placing->removed;
    }
    scorebook_credit(book, account, &race);
    return true;
}

bool scorebook_count(struct scorebook *book, const struct sheet *sheet)
{
    bool whole = true;

    if (!sheet->count)
        return true;
    if (sheet->count >= 2 && (book->match.over || sheet->best_of <= 1))
        scorebook_drop_match(book);
    add_races(book, 1, sheet->target);
    for (size_t i = 0; i < sheet->count; i++)
        whole &= count_placing(book, sheet, &sheet->placings[i]);
    if (scorebook_is_match_race(sheet)) {
        book->match.races++;
        book->match.rivals = (uint32_t)sheet->count - 1;
        judge_match(book, sheet->best_of);
    }
    return whole;
}

/* Both may have been in one race, and still nobody has run more races than there were. */
static void merge(struct scorebook *book, struct account *from, struct account *into)
{
    struct totals *in = into->has.in;

    add(&into->has, &from->has);
    in[SCOPE_EVENING].races = MIN(in[SCOPE_EVENING].races, book->races);
    in[SCOPE_MATCH].races = MIN(in[SCOPE_MATCH].races, book->match.races);
    scorebook_forget(book, from);
}

static void rename_account(struct scorebook *book, struct account *from,
                           const struct amendment *amendment)
{
    struct account *into = scorebook_find(book, amendment->to_person);

    if (!into) {
        into = from;
        tree_put(&book->people, &into->by_person, amendment->to_person);
    } else if (from != into) {
        merge(book, from, into);
    }
    if (key_equal(book->match.champion, amendment->person))
        book->match.champion = amendment->to_person;
    memcpy(into->name, amendment->to, sizeof into->name);
    into->hidden = false;
    file(book, into);
}

bool scorebook_amend(struct scorebook *book, const struct amendment *amendment)
{
    if (amendment->kind == AMEND_LENGTH) {
        judge_match(book, amendment->best_of);
        return true;
    }

    /* It is made if need be: their first race may be on, and a removed row does not name them. */
    struct account *account = scorebook_open(book, amendment->person, amendment->name);
    if (!account)
        return false;
    if (amendment->kind == AMEND_NAME) {
        rename_account(book, account, amendment);
    } else {
        account->hidden = true;
        file(book, account);
    }
    return true;
}

bool scorebook_absorb(struct scorebook *book, const struct scorebook *other)
{
    const struct account *from;

    if (other->races)
        add_races(book, other->races, other->target);
    for (size_t rank = 1; (from = scorebook_at_rank(other, SCOPE_EVENING, rank)); rank++) {
        struct account *into = scorebook_open(book, from->by_person.key, from->name);
        if (!into)
            return false;
        memcpy(into->name, from->name, sizeof into->name);
        scorebook_credit(book, into, &from->has);
    }
    return true;
}
