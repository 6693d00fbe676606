#include "server/flow/restore.h"

#include <string.h>

#include "server/flow/journal.h"
#include "server/flow/last_host.h"
#include "server/flow/pause.h"
#include "server/flow/phases.h"
#include "server/flow/rooms.h"
#include "server/flow/seating.h"
#include "server/flow/tally.h"
#include "server/state/evening_file.h"

const char *restore_evening(struct hub *hub, struct span text)
{
    char name[ROOM_NAME_MAX + 1];
    const char *fault = evening_file_check(text, name);

    if (fault)
        return fault;
    if (room_find(hub, name) || room_find_empty(hub, name))
        return "its room has an evening already";
    struct room *room = rooms_open(hub, name);
    if (!room)
        return "out of memory";
    if (!evening_file_read(text, room)) {
        rooms_close(room);
        return "out of memory";
    }
    tally_follow_rules(room);
    last_host_await(room);
    /* It has no seat, so this puts it among the rooms that are remembered. */
    rooms_catch_up(room);
    return NULL;
}

/* The evening can reach the disk before the end of the record does. */
static bool is_counted(const struct room *room, const struct record_reader *reader,
                       const char *file)
{
    const struct result *result = room ? room->evening.result : NULL;

    if (result && *result->record)
        return strcmp(result->record, file) == 0;
    /* With --seed these two may also be those of an earlier race, so they are the last resort. */
    return result && result->race == reader->header.race &&
           memcmp(&result->seed, &reader->race.seed, sizeof result->seed) == 0;
}

bool restore_can_go_on(const struct hub *hub, const struct record_reader *reader, const char *file)
{
    const char *name = reader->header.room;
    bool decided = reader->race.winner && !reader->race.rules.finish_s;

    return reader->stage == RECORD_RACING && !decided && !room_find(hub, name) &&
           !is_counted(room_find_empty(hub, name), reader, file) && journal_may_open(hub);
}

static bool restore_seat(struct room *room, const struct recorded_seat *from)
{
    struct seat *seat = seating_open(room, from->racer.id, from->seat.token_hash);

    if (!seat)
        return false;
    seat->keyed = from->seat.keyed;
    seat->display = from->seat.display;
    seat->handed = from->seat.handed;
    room->handovers = MAX(room->handovers, seat->handed);
    seat->racer = from->racer;
    if (from->seat.player)
        seat_make_player(seat);
    if (seat_person(seat))
        seat->racer.match_points = seat_person(seat)->match_points;
    if (seat->racer.left)
        seat_release(seat);
    seat_claim_host(seat);
    return true;
}

static bool restore_seats(struct room *room, const struct record_reader *reader)
{
    for (size_t i = 0; i < tree_count(&reader->seats); i++)
        if (!restore_seat(room, OWNER(tree_at(&reader->seats, i), struct recorded_seat, by_id)))
            return false;
    return true;
}

bool restore_race(struct hub *hub, const struct record_reader *reader, struct journal *journal)
{
    const struct race *race = &reader->race;
    struct room *room =
        restore_can_go_on(hub, reader, journal->name) ? rooms_open(hub, reader->header.room) : NULL;

    if (!room)
        return false;
    room->last_host_due_ms = 0; /* the record has the host's seat */
    race_begin(&room->race, &race->rules, &race->seed);
    if (!restore_seats(room, reader)) {
        while (room->seats.root)
            seating_drop(seat_at(room, 0));
        rooms_catch_up(room);
        return false;
    }
    if (race->winner)
        room->race.winner = &seat_with_id(room, race->winner->id)->racer;
    room->winner_told = race->winner;
    room->race.steps = race->steps;
    room->race.entered = race->entered;
    room->race_number = reader->header.race;
    room->fixed_seed = reader->header.fixed_seed;
    room->last_id = MAX(room->last_id, reader->last_id);
    room->seed = race->seed;
    room->commit = seed_commit(&race->seed);

    record_carry_on(reader, &journal->record);
    journal_adopt(room, journal, reader->moves > 0);
    phases_resume(room, reader->ms);
    if (reader->paused)
        pause_begin(room);
    tally_follow_rules(room);
    log_write(&hub->log, "restored", "%s: race %u is picked up at %s from %s", room->name,
              room->race_number, text_clock(reader->ms).text, journal->name);
    return true;
}
