#include "tests/sim/recount.h"

#include "tests/sim/ledger.h"
#include "tests/sim/witness.h"

enum { ROOMS_MAX = 8 };

static struct {
    char name[MINUTES_ID_SIZE];
    struct ledger ledger;
} rooms[ROOMS_MAX];
static size_t room_count;
static struct buffer counted_files;
static bool excused;

void recount_begin(void)
{
    memset(rooms, 0, room_count * sizeof *rooms);
    room_count = 0;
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

void recount_check(const char *room, const struct message *message)
{
    static struct minutes race;

    if (excused || message_number(message, "removed"))
        return;
    for (const struct sim_record *record; (record = minutes_next_file(&counted_files));) {
        minutes_read(&race, record);
        if (*race.renamed)
            ledger_rename(ledger_of(race.room), race.renamed, race.to);
        else if (!minutes_is_amendment(record))
            ledger_count_race(ledger_of(race.room), &race);
    }

    struct sums due = ledger_find(ledger_of(room), message_text(message, "name"))->evening;
    REQUIRE(message_number(message, "wins") == due.wins, "the records give %u wins", due.wins);
    if (message_is(message, "ENTRY"))
        REQUIRE(message_number(message, "points") == due.points &&
                    message_number(message, "races") == due.races,
                "the records give %u points in %u races", due.points, due.races);
}
