/* The stored evening says which race is next, and how many amendments it has had. A record or an
 * amendment with a later number is news to it, and goes through the same counting as it would have
 * at the time. An unfinished race gets its seats back with nobody in them, and its clock where it
 * stood. */
#include "server/flow/restore.h"

#include <string.h>

#include "server/flow/finish.h"
#include "server/flow/journal.h"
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
    host_await_by_name(room);
    /* It has no seat, so this puts it among the rooms that are remembered. */
    rooms_catch_up(room);
    return NULL;
}

bool restore_lacks_race(const struct hub *hub, const struct record_header *header)
{
    const struct room *room = room_find_empty(hub, header->room);

    return !room_find(hub, header->room) && (!room || header->race >= room->race_number);
}

/* Opens the room as it was when this race was next. Another id means that the host had cleared the
 * tally since the evening was stored. */
static struct room *open_room_for(struct hub *hub, const struct record_header *header)
{
    struct room *room = rooms_open(hub, header->room);

    if (!room)
        return NULL;
    if (*room->evening.id && *header->evening && strcmp(room->evening.id, header->evening) != 0)
        tally_clear(room);
    if (*header->evening)
        memcpy(room->evening.id, header->evening, sizeof room->evening.id);
    room->race_number = header->race;
    return room;
}

void restore_finished_race(struct hub *hub, struct record_reader *reader, const char *file)
{
    const struct record_header *header = &reader->header;
    struct room *room = restore_lacks_race(hub, header) ? open_room_for(hub, header) : NULL;
    struct result ending = { .reason = reader->reason,
                             .ms = reader->ms,
                             .fixed_seed = header->fixed_seed };

    if (!room)
        return;
    text_copy(ending.record, sizeof ending.record, file);
    finish_count(room, &reader->race, &ending);
    room->last_id = MAX(room->last_id, reader->last_id);
    log_write(&hub->log, "restored", "%s: race %u is counted from %s", room->name, ending.race,
              file);
    rooms_catch_up(room);
}

void restore_amendment(struct hub *hub, const struct filed_amendment *filed)
{
    const struct room *stored = room_find_empty(hub, filed->header.room);
    bool is_new = restore_lacks_race(hub, &filed->header) &&
                  (!stored || filed->number > stored->evening.amendments);
    struct room *room = is_new ? open_room_for(hub, &filed->header) : NULL;

    if (!room)
        return;
    room->evening.amendments = filed->number;
    tally_apply(room, &filed->amendment);
    rooms_catch_up(room);
}

/* An evening is stored after its records, unless the disk fails or an older server stored it. */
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

/* The first release stored no evening, and had people's wins only in its records. */
static void recall_wins(struct room *room, const struct racer *racer)
{
    struct evening *evening = &room->evening;

    if (*evening->id || evening->result || !racer->recorded_wins)
        return;

    struct person *person = evening_add_person(evening, racer->person, racer->name);
    struct tally wins = { .in[SCOPE_EVENING].wins = racer->recorded_wins };
    if (person && !person->account.serial)
        scorebook_credit(&evening->book, &person->account, &wins);
}

static bool restore_seat(struct room *room, const struct recorded_seat *from)
{
    struct seat *seat = seating_open(room, from->racer.id, from->seat.token_hash);

    if (!seat)
        return false;
    seat->keyed = from->seat.keyed;
    seat->display = from->seat.display;
    seat->waits = from->seat.waits;
    seat->racer = from->racer;
    recall_wins(room, &seat->racer);
    if (from->seat.player)
        seat_make_player(seat);
    if (seat->racer.left)
        seat_release(seat);
    return true;
}

static bool restore_seats(struct room *room, const struct record_reader *reader)
{
    for (size_t i = 0; i < tree_count(&reader->seats); i++)
        if (!restore_seat(room, OWNER(tree_at(&reader->seats, i), struct recorded_seat, by_id)))
            return false;
    return true;
}

/* The lowest is the host: the seat that was handed the role last. An older record may mark none,
 * and its host was the oldest seat that could be. */
static struct key order_as_host(const struct room *room, const struct recorded_seat *from)
{
    const struct record_seat *seat = &from->seat;
    bool could_be = seat->keyed || (!seat->display && !room->hub->config.host_key);

    if (from->racer.left || from->racer.bot || (!seat->handed && !could_be))
        return (struct key){ NEVER, 0 };
    return (struct key){ UINT32_MAX - seat->handed, from->racer.id };
}

static void restore_host(struct room *room, const struct record_reader *reader)
{
    struct key best = { NEVER, 0 };

    for (size_t i = 0; i < tree_count(&reader->seats); i++) {
        struct key order =
            order_as_host(room, OWNER(tree_at(&reader->seats, i), struct recorded_seat, by_id));
        if (key_before(order, best))
            best = order;
    }

    struct seat *seat = seat_with_id(room, (uint32_t)best.minor);
    if (seat) {
        host_hand_to(seat);
        seat->told_role = ROLE_HOST;
        room->recorded_host_id = seat->racer.id;
    }
}

bool restore_race(struct hub *hub, const struct record_reader *reader, struct journal *journal)
{
    const struct race *race = &reader->race;
    struct room *room =
        restore_can_go_on(hub, reader, journal->name) ? open_room_for(hub, &reader->header) : NULL;

    if (!room)
        return false;
    race_begin(&room->race, &race->rules, &race->seed);
    if (!restore_seats(room, reader)) {
        while (room->seats.root)
            seating_drop(seat_at(room, 0));
        rooms_catch_up(room);
        return false;
    }
    restore_host(room, reader);
    if (race->winner)
        room->race.winner = &seat_with_id(room, race->winner->id)->racer;
    room->winner_told = race->winner;
    room->race.steps = race->steps;
    room->race.entered = race->entered;
    room->fixed_seed = reader->header.fixed_seed;
    room->last_id = MAX(room->last_id, reader->last_id);
    room->seed = race->seed;

    record_carry_on(reader, &journal->record);
    journal_adopt(room, journal, reader->moves > 0);
    phases_resume(room, reader->ms);
    if (reader->paused)
        pause_begin(room);
    log_write(&hub->log, "restored", "%s: race %u is picked up at %s from %s", room->name,
              room->race_number, text_clock(reader->ms).text, journal->name);
    return true;
}
