#include "tests/sim/recount.h"

#include "tests/sim/ledger.h"
#include "tests/sim/witness.h"

enum { ROOMS_MAX = 8, FORMER_MAX = 64 };

static struct {
    char name[MINUTES_ID_SIZE];
    struct ledger ledger;
} rooms[ROOMS_MAX];
static size_t room_count;
static struct buffer counted_files;
static bool excused;

/* One read may hold a TALLY and then a NAME. The answer to the first is written after the second
 * has been filed, so what a change of name replaced is still good for the rest of that instant. */
static struct {
    const struct ledger_account *account;
    struct sums sums;
    uint64_t ms;
} former[FORMER_MAX];
static size_t former_count;

void recount_begin(void)
{
    memset(rooms, 0, room_count * sizeof *rooms);
    room_count = former_count = 0;
    buffer_fini(&counted_files);
    excused = false;
}

void recount_excuse(void)
{
    excused = true;
}

static struct ledger *ledger_of(const char *room)
{
    for (size_t i = 0; i < room_count; i++)
        if (strcmp(rooms[i].name, room) == 0)
            return &rooms[i].ledger;
    REQUIRE(room_count < ROOMS_MAX, "too many rooms to follow");
    text_copy(rooms[room_count].name, MINUTES_ID_SIZE, room);
    return &rooms[room_count++].ledger;
}

static void note_former(const struct ledger_account *account)
{
    size_t i = former_count++ % FORMER_MAX;

    former[i].account = account;
    former[i].sums = account->evening;
    former[i].ms = hub_now(&sim.hub);
}

static void count_new_files(void)
{
    static struct minutes race;

    for (const struct sim_record *record; (record = minutes_next_file(&counted_files));) {
        minutes_read(&race, record);

        struct ledger *ledger = ledger_of(race.room);
        if (*race.renamed) {
            note_former(ledger_find(ledger, race.renamed));
            note_former(ledger_find(ledger, race.to));
            ledger_rename(ledger, race.renamed, race.to);
        } else if (!minutes_is_amendment(record)) {
            ledger_count_race(ledger, &race);
        }
    }
}

/* A ROW has the wins; an ENTRY has the points and the races too. */
static bool agrees(const struct message *message, struct sums sums)
{
    if (message_number(message, "wins") != sums.wins)
        return false;
    return !message_is(message, "ENTRY") || (message_number(message, "points") == sums.points &&
                                             message_number(message, "races") == sums.races);
}

void recount_check(const char *room, const struct message *message)
{
    if (excused || message_number(message, "removed"))
        return;
    count_new_files();

    const struct ledger_account *account =
        ledger_find(ledger_of(room), message_text(message, "name"));
    for (size_t i = 0; i < MIN(former_count, FORMER_MAX); i++)
        if (former[i].account == account && former[i].ms == hub_now(&sim.hub) &&
            agrees(message, former[i].sums))
            return;

    struct sums due = account->evening;
    REQUIRE(agrees(message, due), "the records give %u wins and %u points in %u races", due.wins,
            due.points, due.races);
}
