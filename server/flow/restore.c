#include "server/flow/restore.h"

#include "server/state/room.h"

static bool restore_seat(struct room *room, const struct replay_seat *from)
{
    struct seat *seat = seat_new(room, from->racer.id, from->seat.token_hash);

    if (!seat)
        return false;
    seat->restored = true;
    seat->keyed = from->seat.keyed;
    seat->racer = from->racer;
    if (from->seat.player)
        seat_make_player(seat);
    if (seat->racer.state == RACER_LEFT)
        tree_remove(&room->tokens, &seat->by_token);
    return true;
}

bool restore_race(struct hub *hub, const struct replay *replay, struct journal *journal)
{
    const struct race *race = &replay->race;
    struct room *room;

    if (replay->stage != REPLAY_RACING || race->winner || room_find(hub, replay->header.room) ||
        !(room = room_new(hub, replay->header.room)))
        return false;
    room->restored = true;
    room->race_number = replay->header.race;
    room->fixed_seed = replay->header.fixed_seed;
    room->last_id = replay->last_id;
    room->rules = race->rules;
    room->seed = race->seed;
    room->commit = seed_commit(&race->seed);
    race_begin(&room->race, &race->rules, &race->seed);
    room->race.steps = race->steps;
    room->race.entered = race->entered;

    for (size_t i = 0; i < tree_count(&replay->seats); i++) {
        if (!restore_seat(room, OWNER(tree_at(&replay->seats, i), struct replay_seat, by_id))) {
            room_free(room);
            return false;
        }
    }
    journal->record.sum = replay->sum;
    room_resume(room, replay->ms, journal);
    hub_log(hub, "restored", "%s: race %u is picked up at %s from %s", room->name,
            room->race_number, text_clock(replay->ms).text, journal->name);
    room_review(room);
    return true;
}
