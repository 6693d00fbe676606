#include "server/flow/restore.h"

#include "server/flow/journal.h"
#include "server/flow/phases.h"
#include "server/flow/seating.h"

static bool restore_seat(struct room *room, const struct recorded_seat *from)
{
    struct seat *seat = seating_open(room, from->racer.id, from->seat.token_hash);

    if (!seat)
        return false;
    seat->keyed = from->seat.keyed;
    seat->racer = from->racer;
    if (from->seat.player)
        seat_make_player(seat);
    if (seat->racer.state == RACER_LEFT)
        tree_remove(&room->tokens, &seat->by_token);
    return true;
}

bool restore_race(struct hub *hub, const struct record_reader *reader, struct journal *journal)
{
    const struct race *race = &reader->race;

    if (reader->stage != RECORD_RACING || race->winner || room_find(hub, reader->header.room))
        return false;
    struct room *room = phases_open_room(hub, reader->header.room);
    if (!room)
        return false;
    room->restored = true;
    room->race_number = reader->header.race;
    room->fixed_seed = reader->header.fixed_seed;
    room->last_id = reader->last_id;
    room->rules = race->rules;
    room->seed = race->seed;
    room->commit = seed_commit(&race->seed);
    race_begin(&room->race, &race->rules, &race->seed);
    room->race.steps = race->steps;
    room->race.entered = race->entered;

    for (size_t i = 0; i < tree_count(&reader->seats); i++) {
        if (!restore_seat(room, OWNER(tree_at(&reader->seats, i), struct recorded_seat, by_id))) {
            phases_close_room(room);
            return false;
        }
    }
    record_carry_on(reader, &journal->record);
    journal_adopt(room, journal);
    phases_resume(room, reader->ms);
    log_write(&hub->log, "restored", "%s: race %u is picked up at %s from %s", room->name,
              room->race_number, text_clock(reader->ms).text, journal->name);
    return true;
}
