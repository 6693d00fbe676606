#include "tests/sim/ledger.h"

#include "core/rank.h"
#include "tests/sim/witness.h"
#include "tests/unit/support/scribe.h"

enum { ACCOUNTS_MAX = 512, RECORDS_MAX = 1024 };

struct account {
    char room[ROOM_NAME_MAX + 1];
    struct key name;
    uint32_t wins, points;
};

static struct account accounts[ACCOUNTS_MAX];
static const struct sim_record *counted[RECORDS_MAX];
static size_t account_count, counted_count;
static bool excused;

void ledger_begin(void)
{
    account_count = counted_count = 0;
    excused = false;
}

void ledger_excuse(void)
{
    excused = true;
}

static struct account *account_of(const char *room, const char *name)
{
    struct key key = name_key(name);

    for (struct account *account = accounts; account < accounts + account_count; account++)
        if (key_equal(account->name, key) && strcmp(account->room, room) == 0)
            return account;
    REQUIRE(account_count < ACCOUNTS_MAX, "too many names to follow");

    struct account *account = &accounts[account_count++];
    *account = (struct account){ .name = key };
    text_copy(account->room, sizeof account->room, room);
    return account;
}

static void count(const struct sim_record *record)
{
    struct record_reader reader;

    for (size_t i = 0; i < counted_count; i++)
        if (counted[i] == record)
            return;
    REQUIRE(counted_count < RECORDS_MAX, "too many records to follow");
    counted[counted_count++] = record;

    read_record_text(&reader, contents(&record->text));
    for (size_t rank = 1; rank <= rank_count(&reader.race); rank++) {
        const struct racer *racer = rank_at(&reader.race, rank);
        struct account *account = account_of(reader.header.room, racer->name);
        account->wins += racer == reader.race.winner;
        account->points += racer->points;
    }
    record_reader_fini(&reader);
}

void ledger_check(const char *room, const struct message *message)
{
    if (excused)
        return;
    for (const struct sim_record *record = sim.records; record; record = record->next)
        if (record->finished)
            count(record);

    const struct account *account = account_of(room, message_text(message, "name"));
    REQUIRE(message_number(message, "wins") == account->wins, "the records give %u wins",
            account->wins);
    if (message_is(message, "ENTRY"))
        REQUIRE(message_number(message, "points") == account->points, "the records give %u points",
                account->points);
}
