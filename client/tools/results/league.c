/* The races are sorted into evenings, and each evening is played through with its amendments in
 * between. It gets two books: one of everybody, which decides the matches as the server did, and
 * one without those who are left out, which goes into the tables. */
#include "client/tools/results/league.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/util/hash.h"

enum { EVENING_GAP_S = 12 * 3600 };

/* An evening while it is being counted. */
struct count {
    struct league *league;
    struct scorebook everybody, tables[KINDS_OF_TILES];
    uint32_t after;      /* the races that its server had counted by now */
    bool match_is_whole; /* none of its races is missing */
    size_t first_title;
    const struct league_race *last_match_race;
    bool failed;
};

struct league_race *league_race_at(const struct league *league, size_t position)
{
    return buffer_item(&league->races, position, sizeof(struct league_race));
}

struct league_title *league_title_at(const struct league *league, size_t position)
{
    return buffer_item(&league->titles, position, sizeof(struct league_title));
}

static struct filed_amendment *amendment_at(const struct league *league, size_t position)
{
    return buffer_item(&league->amendments, position, sizeof(struct filed_amendment));
}

/* Gathering. */

/* A race is known by its header. Races on one fixed seed can even share that, so for them the sum
 * of the whole record is added. */
static struct key key_of_race(const struct record_reader *record)
{
    const struct record_header *header = &record->header;
    struct payload identity;

    payload_start(&identity, header->room);
    payload_number(&identity, "race", header->race);
    payload_text(&identity, "date", header->date);
    payload_hex(&identity, "seed", record->race.seed.bytes, sizeof record->race.seed.bytes);
    payload_number(&identity, "sum", header->fixed_seed ? record->sum : 0);
    return key_of(identity.text, identity.len);
}

static bool note_seen(struct league *league, struct key key)
{
    struct node *node = calloc(1, sizeof *node);

    if (node)
        tree_put(&league->seen, node, key);
    return node;
}

bool league_add_race(struct league *league, struct record_reader *record, time_t when)
{
    struct key key = key_of_race(record);

    if (tree_find(&league->seen, key))
        return true;

    struct league_race race = { record->header, when, record->reason,
                                winner_of(record->race.winner, record->ms),
                                sheet_of(&record->race, record->reason) };
    if (race.sheet && race.sheet->count && note_seen(league, key) &&
        buffer_append(&league->races, &race, sizeof race))
        return true;

    bool counts_for_nothing = race.sheet && !race.sheet->count;
    free(race.sheet);
    return counts_for_nothing;
}

bool league_add_amendment(struct league *league, const struct filed_amendment *amendment)
{
    struct payload line;

    amendment_describe(&line, amendment);

    struct key key = key_of(line.text, line.len);
    return tree_find(&league->seen, key) ||
           (note_seen(league, key) &&
            buffer_append(&league->amendments, amendment, sizeof *amendment));
}

/* Sorting into evenings. */

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int by_time(const void *first, const void *second)
{
    const struct league_race *a = first, *b = second;
    int order = compare_numbers((uint64_t)a->when, (uint64_t)b->when);

    return order ? order : compare_numbers(a->header.race, b->header.race);
}

static int by_room_and_time(const void *first, const void *second)
{
    const struct league_race *a = first, *b = second;
    int order = strcmp(a->header.room, b->header.room);

    return order ? order : by_time(a, b);
}

static int by_id_and_number(const void *first, const void *second)
{
    const struct league_race *a = first, *b = second;
    int order = strcmp(a->header.evening, b->header.evening);

    return order ? order : compare_numbers(a->header.race, b->header.race);
}

static int by_evening_and_number(const void *first, const void *second)
{
    const struct league_race *a = first, *b = second;
    int order = compare_numbers((uint64_t)a->evening_began, (uint64_t)b->evening_began);

    return order ? order : by_id_and_number(a, b);
}

static int amendments_in_order(const void *first, const void *second)
{
    const struct filed_amendment *a = first, *b = second;
    int order = strcmp(a->header.evening, b->header.evening);

    return order ? order : amendment_compare(a, b);
}

static void sort_races(struct league *league, int (*compare)(const void *, const void *))
{
    buffer_sort(&league->races, sizeof(struct league_race), compare);
}

static bool leads_on_to(const struct league_race *race, const struct league_race *next)
{
    return next && strcmp(race->header.room, next->header.room) == 0 &&
           race->header.race < next->header.race && next->when - race->when < EVENING_GAP_S;
}

/* An older record does not name its evening. It is taken to be of the same one as the next race in
 * its room, if the numbers go on; and else gets an id that no server could have given. */
static void guess_missing_ids(struct league *league)
{
    sort_races(league, by_room_and_time);
    for (size_t i = league->races.len / sizeof(struct league_race); i-- > 0;) {
        struct league_race *race = league_race_at(league, i), *next = league_race_at(league, i + 1);

        race->is_older = !*race->header.evening;
        if (race->is_older && leads_on_to(race, next))
            memcpy(race->header.evening, next->header.evening, ID_SIZE);
        else if (race->is_older)
            text_format(race->header.evening, ID_SIZE, "-%zx", i);
    }
}

static bool same_evening(const struct league_race *race, const struct league_race *other)
{
    return other && strcmp(race->header.evening, other->header.evening) == 0;
}

static void sort_into_evenings(struct league *league)
{
    struct league_race *race, *before = NULL;

    guess_missing_ids(league);
    sort_races(league, by_id_and_number);
    for (size_t i = 0; (race = league_race_at(league, i)); i++, before = race)
        race->evening_began = same_evening(race, before) ? before->evening_began : race->when;
    sort_races(league, by_evening_and_number);
    buffer_sort(&league->amendments, sizeof(struct filed_amendment), amendments_in_order);
}

/* Counting an evening. */

/* A champion is named only from a match of which no race is missing. */
static void note_gap(struct count *count, const struct record_header *header)
{
    if (header->after != count->after)
        count->match_is_whole = false;
    count->after = header->after;
}

static void note_title(struct count *count, bool was_over, uint32_t best_of)
{
    const struct account *champion = scorebook_champion(&count->everybody);

    if (was_over || !champion || !count->match_is_whole)
        return;

    const struct totals *totals = &champion->has.in[SCOPE_MATCH];
    const struct league_race *last = count->last_match_race;
    struct league_title title = { .person = champion->by_person.key,
                                  .points = totals->points,
                                  .wins = totals->wins,
                                  .best_of = best_of,
                                  .when = last->when,
                                  .tiles = last->header.fixed_seed ? TILES_KNOWN : TILES_FRESH };
    count->failed |= !buffer_append(&count->league->titles, &title, sizeof title);
}

static void apply(struct count *count, const struct amendment *amendment)
{
    bool was_over = count->everybody.match.over;
    struct league_title *title;

    count->failed |= !scorebook_amend(&count->everybody, amendment);
    for (size_t tiles = 0; tiles < KINDS_OF_TILES; tiles++)
        count->failed |= !scorebook_amend(&count->tables[tiles], amendment);
    note_title(count, was_over, amendment->best_of);
    for (size_t i = count->first_title; (title = league_title_at(count->league, i)); i++)
        if (amendment->kind == AMEND_NAME && key_equal(title->person, amendment->person))
            title->person = amendment->to_person;
}

static bool is_left_out(const struct league *league, struct key person)
{
    for (const char *const *name = league->without; name && *name; name++)
        if (key_equal(name_key(*name), person))
            return true;
    return false;
}

static void leave_out(const struct league *league, struct sheet *sheet)
{
    size_t kept = 0;

    for (const struct placing *placing = sheet->placings; placing < sheet->placings + sheet->count;
         placing++)
        if (!(placing->bot && league->no_bots) && !is_left_out(league, placing->person))
            sheet->placings[kept++] = *placing;
    sheet->count = kept;
    sheet_award(sheet);
}

/* An older server wrote no amendments, so its removals are known only from the rows. */
static void hide_the_removed(struct count *count, const struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->count; i++)
        if (sheet->placings[i].removed)
            apply(count, &(struct amendment){ AMEND_HIDE, sheet->placings[i].person });
}

static void count_race(struct count *count, struct league_race *race)
{
    const struct record_header *header = &race->header;
    struct scorebook *everybody = &count->everybody;
    struct sheet *sheet = race->sheet;
    bool of_match = scorebook_is_match_race(sheet);

    if (race->is_older)
        hide_the_removed(count, sheet);
    else
        note_gap(count, header);
    if (of_match &&
        (race->is_older ? scorebook_next_match_race(everybody) : header->match_race) == 1) {
        scorebook_drop_match(everybody);
        count->match_is_whole = true;
    }
    count->after++;
    count->failed |= !scorebook_count(everybody, sheet);
    if (of_match) {
        count->last_match_race = race;
        note_title(count, false, sheet->best_of);
    }

    /* The tables take their champions from the titles, and play no matches of their own. */
    leave_out(count->league, sheet);
    sheet->best_of = 1;
    count->failed |=
        !scorebook_count(&count->tables[header->fixed_seed ? TILES_KNOWN : TILES_FRESH], sheet);
}

/* Whoever is hidden by the end of an evening is not named anywhere in it. */
static void settle_titles(struct count *count)
{
    struct buffer *titles = &count->league->titles;
    size_t kept = count->first_title;
    struct league_title *title;

    for (size_t i = kept; (title = league_title_at(count->league, i)); i++) {
        struct account *account = scorebook_find(&count->tables[title->tiles], title->person);
        if (!account || account->hidden)
            continue;
        account->has.titles++;
        memcpy(title->name, account->name, sizeof title->name);
        *league_title_at(count->league, kept++) = *title;
    }
    titles->len = kept * sizeof *title;
}

static void hide_in_race(const struct count *count, struct league_race *race)
{
    for (size_t i = 0; i < race->sheet->count; i++) {
        struct placing *placing = &race->sheet->placings[i];
        const struct account *account = scorebook_find(&count->everybody, placing->person);

        placing->removed |= account && account->hidden;
        race->winner.removed |= placing->removed && strcmp(placing->name, race->winner.name) == 0;
    }
}

/* The first amendment of this evening, or where it would be. */
static size_t first_amendment_of(const struct league *league, const char *id)
{
    size_t low = 0, high = league->amendments.len / sizeof(struct filed_amendment);

    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strcmp(amendment_at(league, middle)->header.evening, id) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Applies those from `*next` on that came before this race of the evening. */
static void amend_until(struct count *count, size_t *next, const char *id, uint32_t race)
{
    const struct filed_amendment *filed;

    for (; (filed = amendment_at(count->league, *next)); ++*next) {
        if (strcmp(filed->header.evening, id) != 0 || filed->header.race > race)
            return;
        note_gap(count, &filed->header);
        apply(count, &filed->amendment);
    }
}

/* Counts the races from `first` up to `end`. */
static bool count_evening(struct league *league, size_t first, size_t end)
{
    struct count count = { league,
                           .first_title = league->titles.len / sizeof(struct league_title) };
    const char *id = league_race_at(league, first)->header.evening;
    size_t next_amendment = first_amendment_of(league, id);

    for (size_t i = first; i < end; i++) {
        amend_until(&count, &next_amendment, id, league_race_at(league, i)->header.race);
        count_race(&count, league_race_at(league, i));
    }
    amend_until(&count, &next_amendment, id, UINT32_MAX);
    /* Someone may have taken a name that is to be left out only after their races. */
    for (const char *const *name = league->without; name && *name; name++)
        apply(&count, &(struct amendment){ AMEND_HIDE, name_key(*name) });

    for (size_t i = first; i < end; i++)
        hide_in_race(&count, league_race_at(league, i));
    settle_titles(&count);
    for (size_t tiles = 0; tiles < KINDS_OF_TILES; tiles++) {
        league->evenings[tiles] += count.tables[tiles].races > 0;
        count.failed |= !scorebook_absorb(&league->books[tiles], &count.tables[tiles]);
        scorebook_clear(&count.tables[tiles]);
    }
    scorebook_clear(&count.everybody);
    return !count.failed;
}

bool league_count(struct league *league)
{
    struct league_race *race;
    bool whole = true;

    sort_into_evenings(league);
    for (size_t first = 0, end = 0; (race = league_race_at(league, first)); first = end) {
        while (same_evening(race, league_race_at(league, end)))
            end++;
        if (!league->evening || strcasecmp(league->evening, race->header.evening) == 0)
            whole &= count_evening(league, first, end);
        else
            for (size_t i = first; i < end; i++)
                league_race_at(league, i)->sheet->count = 0;
    }
    sort_races(league, by_time);
    return whole;
}

void league_fini(struct league *league)
{
    struct league_race *race;

    for (size_t i = 0; (race = league_race_at(league, i)); i++)
        free(race->sheet);
    while (league->seen.root) {
        struct node *node = league->seen.root;
        tree_remove(&league->seen, node);
        free(node);
    }
    for (size_t tiles = 0; tiles < KINDS_OF_TILES; tiles++)
        scorebook_clear(&league->books[tiles]);
    buffer_fini(&league->races);
    buffer_fini(&league->amendments);
    buffer_fini(&league->titles);
}
