#include "server/flow/journal.h"

#include <sodium.h>
#include <string.h>

enum {
    RECORDS_PART = 3,   /* a third of the descriptors is what rooms of two need */
    NEWCOMERS_PART = 8, /* an eighth is not for records, however few are open */
    HOLDER_TIMES = 8,   /* an address may have open this many times what is left for others */
    LINES_AT_A_TIME = 64,
};

/* Connections without a seat do not count: they give way to a record, as they do to a newcomer. */
static uint32_t records_left(const struct hub *hub)
{
    int64_t files = hub->config.max_files, records = hub_open_records(hub);
    int64_t seated = hub->count[COUNT_PLAYERS] + hub->count[COUNT_WATCHERS];
    int64_t left = MIN(files / RECORDS_PART, files - files / NEWCOMERS_PART - seated) - records;

    return (uint32_t)MAX(left, 0);
}

bool journal_may_open(const struct hub *hub)
{
    return records_left(hub) > 0;
}

static struct share *find_holder(const struct room *room)
{
    uint64_t most = (uint64_t)records_left(room->hub) * HOLDER_TIMES;

    LIST_EACH (link, &room->readers) {
        struct share *share = budget_share(&room->hub->budget, OWNER(link, struct session, place));
        if (share->open_records < most)
            return share;
    }
    return NULL;
}

static void make_way(struct hub *hub)
{
    uint32_t records = hub_open_records(hub);
    struct session *surplus = guard_surplus_caller(&hub->sessions, records);

    if (!surplus)
        surplus = guard_surplus_goodbye(&hub->sessions, records);
    if (surplus)
        session_abort(surplus, "it had no seat, and a record needs its descriptor");
}

static void do_without(struct room *room, const char *why)
{
    room->recording.fault = why;
    log_write(&room->hub->log, "unrecorded", "%s: race %u is not recorded: %s", room->name,
              room->race_number, why);
}

static void close_as(struct room *room, enum journal_end end)
{
    room->hub->io->journals->close(room->journal, end);
    room->hub->journals--;
    room->journal = NULL;
}

/* Anyone in the room may pay, so one greedy guest cannot cost the others their record. */
static bool find_payer(struct room *room, uint32_t lines)
{
    LIST_EACH (link, &room->readers)
        if (budget_take(&room->hub->budget, OWNER(link, struct session, place), lines))
            return true;
    return list_empty(&room->readers);
}

static void pay(struct room *room, uint32_t lines)
{
    if (find_payer(room, lines))
        return;
    close_as(room, JOURNAL_UNWANTED);
    do_without(room, "too much has been recorded for this address; --max-rate sets how much");
}

/* Call before each line that a guest causes. Returns whether it is to be written. */
static bool admit_line(struct room *room)
{
    if (room->journal && ++room->recording.unpaid_lines == LINES_AT_A_TIME) {
        room->recording.unpaid_lines = 0;
        pay(room, LINES_AT_A_TIME);
    }
    return room->journal;
}

void journal_adopt(struct room *room, struct journal *journal, bool moved)
{
    room->journal = journal;
    room->recording = (struct recording){ .moved = moved };
    room->hub->journals++;
    journal->moved = moved;
    memcpy(journal->room, room->name, sizeof journal->room);
}

struct record_header journal_header(struct room *room)
{
    const struct io *io = room->hub->io;
    struct evening *evening = &room->evening;
    struct record_header header = { .race = room->race_number,
                                    .fixed_seed = room->fixed_seed,
                                    .after = evening->book.races };
    uint8_t id[ID_SIZE / 2];

    if (!*evening->id) {
        io->random(id, sizeof id);
        sodium_bin2hex(evening->id, sizeof evening->id, id, sizeof id);
    }
    if (room->rules.best_of > 1)
        header.match_race = scorebook_next_match_race(&evening->book);
    if (io->journals)
        memcpy(header.server, io->journals->server, sizeof header.server);
    memcpy(header.room, room->name, sizeof header.room);
    memcpy(header.evening, evening->id, sizeof header.evening);
    return header;
}

void journal_begin(struct room *room)
{
    struct journals *journals = room->hub->io->journals;
    struct record_header header = journal_header(room);

    room->recording = (struct recording){ 0 };
    if (!journals)
        return;

    struct share *holder = find_holder(room);
    struct journal *journal =
        holder ? journals->open(journals, room->name, room->race_number, RECORD_SUFFIX) : NULL;
    if (!journal) {
        do_without(room, holder ? "the server is out of memory"
                                : "too many files are open; ulimit -n sets how many");
        return;
    }
    journal_adopt(room, journal, false);
    journal->counted_in = &holder->open_records;
    holder->open_records++;
    make_way(room->hub);
    memcpy(header.date, journal->date, sizeof header.date);
    record_begin(&journal->record, &header, &room->race);
}

static struct record_seat fields_of(const struct seat *seat)
{
    return (struct record_seat){
        .token_hash = seat->by_token.key,
        .player = seat->player,
        .keyed = seat->keyed,
        .display = seat->display,
        .waits = seat->waits,
        .handed = seat == seat->room->host.holder && (!seat->display || seat->keyed),
    };
}

void journal_seat(struct seat *seat)
{
    struct room *room = seat->room;
    struct record_seat fields = fields_of(seat);
    struct tally has = evening_tally(&room->evening, seat->racer.person);

    seat->racer.recorded_wins = has.in[SCOPE_EVENING].wins;
    if (admit_line(room))
        record_seat(&room->journal->record, room_clock_ms(room), &seat->racer, &fields);
}

void journal_change(const struct seat *seat)
{
    struct room *room = seat->room;
    struct record_seat fields = fields_of(seat);

    if (admit_line(room))
        record_change(&room->journal->record, room_clock_ms(room), &seat->racer, &fields);
}

void journal_host(struct room *room)
{
    const struct seat *holder = room->host.holder;
    const struct seat *noted = seat_with_id(room, room->recorded_host_id);

    if (holder == noted)
        return;
    room->recorded_host_id = holder ? holder->racer.id : 0;
    if (noted)
        journal_change(noted);
    if (holder)
        journal_change(holder);
}

/* From now on the file is going to stay, so this is when it is paid for. */
static void note_first_move(struct room *room)
{
    room->recording.moved = true;
    if (!room->journal)
        return;
    room->journal->moved = true;
    pay(room, BUDGET_LINES_A_FILE);
}

void journal_event(struct room *room, const struct event *event)
{
    if (!room->recording.moved && event->kind == EVENT_MOVE)
        note_first_move(room);
    if (admit_line(room))
        record_event(&room->journal->record, room_clock_ms(room), event);
}

void journal_drop(const struct seat *seat)
{
    struct room *room = seat->room;

    if (admit_line(room))
        record_drop(&room->journal->record, room_clock_ms(room), seat->racer.id);
}

void journal_hold(struct room *room)
{
    if (admit_line(room))
        record_hold(&room->journal->record, room_clock_ms(room), room_paused(room));
}

void journal_result(struct room *room, enum end_reason reason)
{
    uint64_t ms = room_clock_ms(room);

    if (!room->journal)
        return;
    record_end(&room->journal->record, ms, reason);
    record_result(&room->journal->record, &room->race,
                  result_lines_of(&room->race, room->race_number, reason, ms));
}

void journal_announce(struct room *room, struct result *result)
{
    struct journal *journal = room->journal;

    if (!room->recording.moved)
        return;

    const char *fault = journal ? room->hub->io->journals->fault(journal) : room->recording.fault;
    if (fault) {
        text_copy(result->record_error, sizeof result->record_error, fault);
    } else if (journal) {
        text_copy(result->record, sizeof result->record, journal->name);
        journal->announced = true;
    }
}

void journal_amendment(struct room *room, struct payload *line)
{
    struct journals *journals = room->hub->io->journals;
    struct journal *journal = NULL;

    if (!journals)
        return;
    if (journal_may_open(room->hub) && find_payer(room, BUDGET_LINES_A_FILE))
        journal = journals->open(journals, room->name, room->race_number, AMENDMENT_SUFFIX);
    if (!journal) {
        log_write(&room->hub->log, "unrecorded", "%s: a change to the tally is not recorded",
                  room->name);
        return;
    }
    memcpy(journal->room, room->name, sizeof journal->room);
    record_put(&journal->record, line);
    journals->close(journal, JOURNAL_FINISHED);
}

void journal_close(struct room *room, bool finished)
{
    if (!room->journal)
        return;
    if (finished) {
        close_as(room, room->recording.moved ? JOURNAL_FINISHED : JOURNAL_UNWANTED);
    } else {
        /* This line only keeps the clock, which has run on since the last move. */
        record_shutdown(&room->journal->record, room_clock_ms(room));
        close_as(room, JOURNAL_UNFINISHED);
    }
}
