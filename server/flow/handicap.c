/* A player's pace is the sum of the tiles that they get onto their best board in 1,000 seconds.
 * Each move adds about the same to that sum, so the time to any target follows from it. A lost life
 * and time spent stuck lower it, so it measures skill as well as speed. */
#include "server/flow/handicap.h"

enum {
    MOVES_MIN = 10,     /* fewer say nothing of a player, who may have been at the door */
    SPREAD_MAX = 5,     /* nobody waits for more than a player this many times slower would need */
    LEFT_OVER_PART = 8, /* of the target; a tidy player has less, the normal bot a quarter */
};

bool handicap_give(struct seat *seat, uint32_t seconds)
{
    struct room *room = seat->room;
    struct person *person =
        evening_add_person(&room->evening, seat->racer.person, seat->racer.name);

    if (!person)
        return false;
    person->handicap_s = seconds;
    seat->racer.handicap_s = seconds;
    room_announce(room);
    return true;
}

static void learn_pace(const struct seat *seat, uint64_t end_ms)
{
    struct person *person = seat_person(seat);
    const struct racer *racer = &seat->racer;
    uint64_t start_ms = racer_start_ms(racer), stop_ms = racer_winning_ms(racer, end_ms);

    if (!person || seat->late || racer_gave_up(racer) ||
        racer_winning_life(racer).moves < MOVES_MIN || stop_ms <= start_ms)
        return;
    uint64_t pace =
        board_sum(racer_winning_board(racer)) * UINT64_C(1000000) / (stop_ms - start_ms);
    /* The last race counts for half, the one before for a quarter, and so on. */
    if (person->pace)
        pace = (pace + person->pace) / 2;
    person->pace = (uint32_t)MIN(MAX(pace, 1), UINT32_MAX);
}

void handicap_learn(struct room *room)
{
    const struct seat *seat;

    for (size_t i = 0; (seat = seat_at(room, i)); i++)
        learn_pace(seat, room_clock_ms(room));
}

void handicap_greet(struct seat *seat)
{
    const struct person *person = seat_person(seat);
    bool automatic = room_rules(seat->room)->auto_handicap;

    if (person)
        seat->racer.handicap_s = automatic ? person->auto_handicap_s : person->handicap_s;
}

/* The pace of the slowest player who is here, or 0 if nobody's is known. */
static uint64_t pace_to_wait_for(const struct room *room)
{
    uint64_t slowest = UINT32_MAX, quickest = 0;
    const struct seat *seat;

    for (size_t i = 0; (seat = seat_at(room, i)); i++) {
        const struct person *person = seat->session ? seat_person(seat) : NULL;
        if (!person || !person->pace)
            continue;
        slowest = MIN(slowest, person->pace);
        quickest = MAX(quickest, person->pace);
    }
    return quickest ? MAX(slowest, quickest / SPREAD_MAX) : 0;
}

/* Someone who is twice as quick needs half of the slow player's time, and waits for the rest. */
static uint32_t fair_wait_s(const struct rules *rules, uint64_t pace, uint64_t slow_pace)
{
    if (!slow_pace || pace <= slow_pace)
        return 0;
    /* Whoever makes the target has small tiles beside it, which took time too. */
    uint64_t sum_needed = rules->target + rules->target / LEFT_OVER_PART;
    uint64_t slow_ms = MIN(sum_needed * 1000000 / slow_pace, rules_time_limit_ms(rules));
    uint64_t wait_ms = slow_ms - slow_ms * slow_pace / pace;
    return (uint32_t)MIN((wait_ms + 500) / 1000, HANDICAP_MAX_S);
}

void handicap_assign(struct room *room)
{
    bool automatic = room->rules.auto_handicap;
    uint64_t slow_pace = automatic ? pace_to_wait_for(room) : 0;
    struct seat *seat;

    if (room->phase != PHASE_LOBBY)
        return;
    for (size_t i = 0; (seat = seat_at(room, i)); i++) {
        struct person *person = seat_person(seat);
        uint32_t wait_s = 0;

        if (person) {
            person->auto_handicap_s = fair_wait_s(&room->rules, person->pace, slow_pace);
            wait_s = automatic ? person->auto_handicap_s : person->handicap_s;
        }
        if (wait_s != seat->racer.handicap_s) {
            seat->racer.handicap_s = wait_s;
            room_changed(room);
        }
    }
}
