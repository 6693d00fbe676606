#include "server/flow/tally.h"

#include "server/flow/handicap.h"

static void add_race(struct person *person, const struct room *room, const struct racer *racer)
{
    person->races += person->last_race != room->race_number;
    person->last_race = room->race_number;
    person->points += racer->points;
    if (room->race.rules.best_of > 1) {
        person->match_points += racer->points;
        person->match_wins += racer == room->race.winner;
    }
    person->best = MAX(person->best, racer->best.score);
    if (racer->state != RACER_WON)
        return;
    /* A time runs from the racer's own start. It is at least 1, since 0 means none. */
    uint64_t ms = MAX(racer->won_ms - racer->handicap_s * UINT64_C(1000), 1);
    if (!person->best_ms || ms < person->best_ms)
        person->best_ms = (uint32_t)MIN(ms, UINT32_MAX);
}

static void count_seat(struct seat *seat)
{
    struct room *room = seat->room;
    const struct racer *racer = &seat->racer;
    struct person *person = evening_add_person(&room->evening, seat->by_name.key, racer->name);

    if (!person) {
        log_write(&room->hub->log, "memory", "%s: out of memory for the tally of %s", room->name,
                  racer->name);
        return;
    }
    if (racer->state != RACER_WAITING) {
        add_race(person, room, racer);
        handicap_learn(person, seat, room_clock_ms(room));
    }
    /* The racer came with the person's wins, or with a record's, and race_end has added to them. */
    person->wins = MAX(person->wins, racer->wins);
    evening_rank(person);
    evening_set_present(person, seat_with_name(room, seat->by_name.key));
}

void tally_count_race(struct room *room)
{
    struct seat *seat;

    room->evening.races++;
    evening_order_by_match(&room->evening, room->race.rules.best_of > 1);
    for (size_t i = 0; (seat = seat_at(room, i)); i++)
        if (!seat->racer.removed && (seat->racer.state != RACER_WAITING || seat->racer.wins))
            count_seat(seat);
}

void tally_update_seats(struct room *room)
{
    struct seat *seat;

    for (size_t i = 0; (seat = seat_at(room, i)); i++) {
        const struct person *person = seat->racer.removed ? NULL : seat_person(seat);
        if (person) {
            seat->racer.wins = person->wins;
            seat->racer.match_points = person->match_points;
        }
    }
}

void tally_greet(struct seat *seat)
{
    struct person *person = seat_person(seat);

    if (!person)
        return;
    seat->racer.wins = person->wins;
    seat->racer.match_points = person->match_points;
    seat->racer.handicap_s =
        room_rules(seat->room)->auto_handicap ? person->auto_handicap_s : person->handicap_s;
    /* The table spells a name as its owner last did. */
    text_copy(person->name, sizeof person->name, seat->racer.name);
    if (person->hidden) {
        person->hidden = false;
        evening_rank(person);
        room_evening_changed(seat->room);
    }
}

static bool is_name_of(const char *name, const struct seat *seat)
{
    return key_equal(name_key(name), seat->by_name.key);
}

void tally_hide(struct seat *seat)
{
    struct room *room = seat->room;
    struct result *result = room->evening.result;
    struct person *person = seat_person(seat);

    racer_remove_name(&seat->racer);
    room_reshape(room);
    if (person) {
        person->hidden = true;
        evening_rank(person);
    }
    if (!result || !seat->player)
        return;
    for (size_t i = 0; i < result->place_count; i++)
        if (is_name_of(result->places[i].name, seat))
            racer_remove_name(&result->places[i]);
    if (is_name_of(result->champion, seat))
        result->champion[0] = '\0';
    room_evening_changed(room);
    /* A new ROOM is what makes screens ask for the result and the tally again. */
    room_outdate(room);
}

void tally_follow_rules(struct room *room)
{
    evening_order_by_match(&room->evening, room_rules(room)->best_of > 1);
    if (room->phase == PHASE_LOBBY)
        handicap_assign(room);
}

void tally_clear(struct room *room)
{
    struct seat *seat;

    evening_clear(&room->evening);
    for (size_t i = 0; (seat = seat_at(room, i)); i++) {
        seat->racer.wins = 0;
        seat->racer.match_points = 0;
    }
    room_reshape(room);
    room_evening_changed(room);
}
