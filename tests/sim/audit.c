#include "tests/sim/audit.h"

#include <inttypes.h>

#include "tests/sim/audit_results.h"
#include "tests/sim/caller.h"
#include "tests/sim/lookalike.h"
#include "tests/sim/witness.h"

static const char *const table_words[] = { [LEDGER_EVENING] = "evening", [LEDGER_MATCH] = "match" };

/* A key that is left out stands for 0. */
static void require_number(const struct message *message, const char *key, uint64_t due)
{
    REQUIRE(message_number(message, key) == due, "%s %s has %s=%s, and the ledger %" PRIu64,
            message->verb, message_text(message, "name"), key, message_text(message, key), due);
}

static void require_name(const struct message *message, const char *key, const char *due)
{
    REQUIRE(lookalike(message_text(message, key), due), "%s has %s=\"%s\", and the ledger \"%s\"",
            message->verb, key, message_text(message, key), due);
}

void audit_announcement(struct peer *observer, size_t from, const struct crown *crown)
{
    for (observer->taken = from; observer->taken < observer->received.len;) {
        const struct message *message = caller_read(observer);

        if (!message_is(message, "CHAMPION"))
            continue;
        REQUIRE(crown, "CHAMPION names %s, and the ledger has no new one",
                message_text(message, "name"));
        require_name(message, "name", crown->champion->name);
        require_number(message, "points", crown->sums.points);
        require_number(message, "wins", crown->sums.wins);
        require_number(message, "races", crown->races);
        crown = NULL;
    }
    REQUIRE(!crown, "no CHAMPION came, and the ledger has %s", crown->champion->name);
}

static void audit_entry(const struct message *entry, const struct ledger *ledger,
                        enum ledger_table table, const struct ledger_line *line)
{
    const struct ledger_account *account = line->account;

    require_number(entry, "races", account->evening.races);
    require_number(entry, "wins", account->evening.wins);
    require_number(entry, "points", account->evening.points);
    require_number(entry, "best", account->best_score);
    require_number(entry, "best_ms", account->best_ms);
    require_number(entry, "titles", ledger_titles(ledger, account));
    require_number(entry, "place", line->place);
    /* The evening's table may leave out the match's figures. */
    if (table == LEDGER_EVENING && !message_get(entry, "match_races"))
        return;
    require_number(entry, "match_races", account->match.races);
    require_number(entry, "match_points", account->match.points);
    require_number(entry, "match_wins", account->match.wins);
}

static void audit_table(struct peer *observer, const struct ledger *ledger, enum ledger_table table)
{
    struct ledger_line lines[ACCOUNTS_MAX];
    size_t count = ledger_table(ledger, table, lines);
    const struct message *tally = caller_ask(observer, "TALLY %s", table_words[table]);

    require_name(tally, "table", table_words[table]);
    require_number(tally, "races", ledger->races);
    require_number(tally, "people", count);
    require_number(tally, "rows", count);
    for (size_t i = 0; i < count; i++) {
        const struct message *entry = caller_read(observer);

        audit_entry(entry, ledger, table,
                    ledger_line_named(lines, count, message_text(entry, "name")));
        require_number(entry, "place", lines[i].place);
        require_number(entry, "rank", i + 1);
    }
}

static void audit_champion_on_show(struct peer *observer, const struct ledger *ledger)
{
    const struct message *result = caller_ask(observer, "RESULT");
    const struct crown *crown =
        ledger->match_over ? &ledger->crowns[ledger->crown_count - 1] : NULL;

    if (!crown || crown->champion->hidden) {
        require_name(result, "champion", "");
        return;
    }
    require_name(result, "champion", crown->champion->name);
    /* As in the match's table, where a merger may have added to them since. */
    require_number(result, "champion_points", crown->champion->match.points);
    require_number(result, "champion_wins", crown->champion->match.wins);
    require_number(result, "champion_races", crown->races);
}

void audit_evening(struct peer *observer, const struct ledger *ledger, uint32_t best_of)
{
    bool shows_match = ledger->match_over || (ledger->match_races && best_of > 1);
    char evening[MINUTES_ID_SIZE];

    audit_table(observer, ledger, LEDGER_EVENING);
    audit_table(observer, ledger, LEDGER_MATCH);
    audit_champion_on_show(observer, ledger);

    const struct message *tally = caller_ask(observer, "TALLY");
    require_name(tally, "table", table_words[shows_match ? LEDGER_MATCH : LEDGER_EVENING]);
    text_copy(evening, sizeof evening, message_text(tally, "evening"));
    REQUIRE(*evening || !ledger->races, "TALLY does not say which evening it is");
    if (*evening)
        audit_results(evening, ledger);
}
