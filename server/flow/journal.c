#include "server/flow/journal.h"

#include <string.h>

void journal_adopt(struct room *room, struct journal *journal)
{
    room->journal = journal;
    room->hub->journals++;
}

void journal_begin(struct room *room)
{
    struct journals *journals = room->hub->io->journals;
    struct journal *journal =
        journals ? journals->open(journals, room->name, room->race_number) : NULL;
    struct record_header header = { .race = room->race_number, .fixed_seed = room->fixed_seed };

    if (!journal)
        return;
    journal_adopt(room, journal);
    memcpy(header.room, room->name, sizeof header.room);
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
        .handed = seat->handed,
    };
}

void journal_seat(const struct seat *seat)
{
    struct room *room = seat->room;
    struct record_seat fields = fields_of(seat);

    if (room->journal)
        record_seat(&room->journal->record, room_clock_ms(room), &seat->racer, &fields);
}

void journal_change(const struct seat *seat)
{
    struct room *room = seat->room;
    struct record_seat fields = fields_of(seat);

    if (room->journal)
        record_change(&room->journal->record, room_clock_ms(room), &seat->racer, &fields);
}

void journal_event(struct room *room, const struct event *event)
{
    if (room->journal)
        record_event(&room->journal->record, room_clock_ms(room), event);
}

void journal_drop(const struct seat *seat)
{
    struct room *room = seat->room;

    if (room->journal)
        record_drop(&room->journal->record, room_clock_ms(room), seat->racer.id);
}

void journal_hold(struct room *room)
{
    if (room->journal)
        record_hold(&room->journal->record, room_clock_ms(room), room_paused(room));
}

void journal_result(struct room *room, enum end_reason reason)
{
    uint64_t ms = room_clock_ms(room);

    if (!room->journal)
        return;
    record_end(&room->journal->record, ms, reason);
    record_result(&room->journal->record, &room->race, room->race_number, ms, 0);
}

void journal_close(struct room *room, bool finished)
{
    if (!room->journal)
        return;
    /* This line only keeps the clock, which has run on since the last move. */
    if (!finished)
        record_shutdown(&room->journal->record, room_clock_ms(room));
    room->hub->io->journals->close(room->journal, finished);
    room->hub->journals--;
    room->journal = NULL;
}
