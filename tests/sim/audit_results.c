#include "tests/sim/audit_results.h"

#include <inttypes.h>

#include "client/tools/results/league.h"
#include "proto/csv.h"
#include "tests/sim/lookalike.h"
#include "tests/sim/witness.h"
#include "tests/unit/support/scribe.h"

static void add_file(struct league *league, const struct sim_record *record, time_t when)
{
    struct filed_amendment filed;
    struct record_reader reader;

    if (minutes_is_amendment(record)) {
        REQUIRE(amendment_from_file(contents(&record->text), &filed) &&
                    league_add_amendment(league, &filed),
                "results does not take %s", record->journal.name);
        return;
    }
    REQUIRE(read_record_text(&reader, contents(&record->text)) == RECORD_WHOLE &&
                league_add_race(league, &reader, when),
            "results does not take %s: %s", record->journal.name, reader.fault);
    record_reader_fini(&reader);
}

/* The line of `results --csv`, with a star for the target of the best time, which the ledger does
 * not keep. No name of a party's needs quotes. */
static void require_line(const char *text, const struct ledger *ledger,
                         const struct ledger_line *line)
{
    const struct ledger_account *account = line->account;
    const char *figures = strchr(text, ',');
    char seconds[32] = "", head[200], tail[64];

    if (account->best_ms)
        text_format(seconds, sizeof seconds, "%" PRIu64 ".%03" PRIu64, account->best_ms / 1000,
                    account->best_ms % 1000);
    text_format(head, sizeof head, ",%u,%u,%u,%s,%u,", account->evening.races,
                account->evening.wins, account->evening.points, seconds, account->best_score);
    text_format(tail, sizeof tail, ",fresh,%u,%u,evening", line->place,
                ledger_titles(ledger, account));
    REQUIRE(strncmp(figures, head, strlen(head)) == 0 &&
                strcmp(strchr(figures + strlen(head), ','), tail) == 0,
            "results has %s, and the ledger %s%s*%s", text, account->name, head, tail);
}

/* It walks the table as the command does, and looks at nothing but the text that would come out. */
static void audit_table(const struct league *league, const struct ledger *ledger)
{
    const struct scorebook *book = &league->books[TILES_FRESH];
    struct ledger_line lines[ACCOUNTS_MAX];
    size_t count = ledger_table(ledger, LEDGER_EVENING, lines);

    for (size_t i = 0; i < count; i++) {
        const struct account *theirs = scorebook_at_rank(book, SCOPE_EVENING, i + 1);

        REQUIRE(theirs, "results lacks %s", lines[i].account->name);

        struct csv row = csv_table_line(book, theirs, false, league->evenings[TILES_FRESH] > 1);
        char name[MINUTES_NAME_SIZE];

        text_format(name, sizeof name, "%.*s", (int)strcspn(row.text, ","), row.text);

        const struct ledger_line *line = ledger_line_named(lines, count, name);
        REQUIRE(line->place == lines[i].place, "results has %s out of order", name);
        require_line(row.text, ledger, line);
    }
    REQUIRE(!scorebook_at_rank(book, SCOPE_EVENING, count + 1), "results has somebody too many");
}

static void audit_titles(const struct league *league, const struct ledger *ledger)
{
    size_t position = 0;

    for (size_t i = 0; i < ledger->crown_count; i++) {
        const struct crown *crown = &ledger->crowns[i];

        if (crown->champion->hidden)
            continue;

        const struct league_title *title = league_title_at(league, position++);
        REQUIRE(title, "results lacks %s's title", crown->champion->name);
        REQUIRE(lookalike(title->name, crown->champion->name) &&
                    title->points == crown->sums.points && title->wins == crown->sums.wins &&
                    title->best_of == crown->best_of,
                "results crowns %s with %u points and %u wins in a best of %u, and the ledger %s "
                "with %u and %u in a best of %u",
                title->name, title->points, title->wins, title->best_of, crown->champion->name,
                crown->sums.points, crown->sums.wins, crown->best_of);
    }
    REQUIRE(!league_title_at(league, position), "results has a champion too many");
}

void audit_results(const char *evening, const struct ledger *ledger)
{
    struct league league = { .evening = evening };
    /* The newest comes first, so each began a minute before the one that was just added. */
    time_t when = 1000000;

    for (const struct sim_record *record = sim.records; record; record = record->next, when -= 60)
        if (record->finished)
            add_file(&league, record, when);
    REQUIRE(league_count(&league), "results cannot count");
    audit_table(&league, ledger);
    audit_titles(&league, ledger);
    league_fini(&league);
}
