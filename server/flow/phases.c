#include "server/flow/phases.h"

#include "server/flow/journal.h"
#include "server/flow/racing.h"
#include "server/flow/seating.h"
#include "server/tell/broadcast.h"
#include "server/tell/standings.h"

/* A crowd that leaves oldest first changes host with every step; all need not hear each one. */
enum { OUTDATED_MS = 500 };

static void set_phase(struct room *room, enum phase phase)
{
    room->phase = phase;
    room_reshape(room);
    room_ask_review(room);
}

/* Newest first, so that dropping a seat does not move those that are still to come. */
static void review_seats(struct room *room)
{
    for (size_t i = tree_count(&room->seats); i-- > 0;)
        seating_review(seat_at(room, i));
}

void phases_resume(struct room *room, uint64_t clock_ms)
{
    /* This may wrap around, and the subtraction that reads the clock then wraps back. */
    room->go_ms = hub_now(room->hub) - clock_ms;
    room->moved_ms = hub_now(room->hub);
    set_phase(room, PHASE_RACING);
    review_seats(room);
}

static void go(struct room *room)
{
    struct seat *seat;

    race_begin(&room->race, &room->rules, &room->seed);
    phases_resume(room, 0);
    journal_begin(room);
    for (size_t i = 0; (seat = seat_at(room, i)); i++) {
        journal_seat(seat);
        if (seat->player && seat->session)
            racing_step(seat, EVENT_ENTER, 0);
    }
    log_write(&room->hub->log, "start", "%s: race %u starts, %u racing to %u", room->name,
              room->race_number, room->race.entered, room->rules.target);
    broadcast_phase(room);
}

static void finish(struct room *room, enum end_reason reason)
{
    struct race *race = &room->race;
    struct result result = {
        .race = room->race_number,
        .reason = reason,
        .ms = room_clock_ms(room),
        .record = room->journal ? room->journal->name : NULL,
    };

    race_end(race);
    journal_result(room, reason);
    log_write(&room->hub->log, "end", "%s: race %u ends after %s (%s), won by %s", room->name,
              result.race, text_clock(result.ms).text, reason_words[reason],
              race->winner ? race->winner->name : "nobody");

    /* The result ends with the ROOM of the next race, so that is made ready first. */
    set_phase(room, PHASE_LOBBY);
    room->race_number++;
    if (room->restored)
        room->rules = room->hub->config.rules;
    room->restored = false;
    room_promise_seed(room);
    broadcast_result(room, &result);

    journal_close(room, true);
    review_seats(room);
}

void phases_clear_ready(struct room *room)
{
    LIST_EACH (link, &room->readers)
        seat_set_ready(OWNER(link, struct session, place)->seat, false);
    room_reshape(room);
}

void phases_start(struct room *room)
{
    struct hub *hub = room->hub;

    phases_clear_ready(room);
    if (!hub->config.countdown_ms) {
        go(room);
        return;
    }
    room->go_ms = hub_now(hub) + hub->config.countdown_ms;
    set_phase(room, PHASE_COUNTDOWN);
    broadcast_phase(room);
}

void phases_stop(struct room *room)
{
    if (room->phase == PHASE_RACING) {
        finish(room, END_STOPPED);
    } else if (room->phase == PHASE_COUNTDOWN) {
        set_phase(room, PHASE_LOBBY);
        broadcast_room(room);
    }
}

/* When the phase ends, if nothing ends it sooner. */
static uint64_t phase_deadline(const struct room *room)
{
    uint64_t limit_ms = rules_time_limit_ms(&room->rules);

    if (room->phase == PHASE_COUNTDOWN)
        return room->go_ms;
    return room->phase == PHASE_RACING && limit_ms != NEVER ? room->go_ms + limit_ms : NEVER;
}

static uint64_t description_deadline(const struct room *room)
{
    return room->outdated ? room->described_ms + OUTDATED_MS : NEVER;
}

/* With a host key, the host alone says when a race begins. */
static bool all_are_ready(const struct room *room)
{
    uint32_t players = room->count[COUNT_PLAYERS];
    return room->count[COUNT_READY] == players && players >= room->rules.min_players &&
           !room->hub->config.host_key;
}

static void advance(struct room *room)
{
    bool time_is_up = hub_now(room->hub) >= phase_deadline(room);

    switch (room->phase) {
    case PHASE_LOBBY:
        if (all_are_ready(room))
            phases_start(room);
        break;
    case PHASE_COUNTDOWN:
        if (!room->count[COUNT_PLAYERS])
            phases_stop(room);
        else if (time_is_up)
            go(room);
        break;
    case PHASE_RACING:
        if (room->race.winner)
            finish(room, END_TARGET);
        else if (time_is_up)
            finish(room, END_TIME);
        else if (!room->count[COUNT_IN_PLAY])
            finish(room, END_STUCK);
        break;
    }
}

static void review(struct room *room)
{
    struct hub *hub = room->hub;

    advance(room);
    if (!room->seats.root) {
        phases_close_room(room);
        return;
    }
    if (hub_now(hub) >= description_deadline(room))
        broadcast_room(room);
    alarm_set(&hub->alarms, &room->review, MIN(phase_deadline(room), description_deadline(room)));
}

static void on_review(struct alarm *alarm)
{
    review(OWNER(alarm, struct room, review));
}

void phases_catch_up(struct room *room)
{
    if (alarm_is_due(&room->hub->alarms, &room->review))
        review(room);
}

struct room *phases_open_room(struct hub *hub, const char *name)
{
    struct room *room = room_new(hub, name);

    if (!room)
        return NULL;
    room->review.ring = on_review;
    standings_init(&room->standings);
    /* Should no seat come of it, the review closes it again. */
    room_ask_review(room);
    return room;
}

void phases_close_room(struct room *room)
{
    journal_close(room, false);
    while (room->seats.root)
        seating_drop(seat_at(room, 0));
    room_free(room);
}
