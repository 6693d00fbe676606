#include "server/flow/phases.h"

#include "server/flow/finish.h"
#include "server/flow/handicap.h"
#include "server/flow/journal.h"
#include "server/flow/pause.h"
#include "server/flow/racing.h"
#include "server/flow/seating.h"
#include "server/flow/tally.h"
#include "server/tell/broadcast.h"

/* In a larger room, SETs in quick succession are told together; see flow/rooms.c. */
enum { CROWD_SEATS = 32 };

void phases_resume(struct room *room, uint64_t clock_ms)
{
    /* This may wrap around, and the subtraction that reads the clock then wraps back. */
    room->go_ms = room_now(room) - clock_ms;
    room->moved_ms = room_now(room);
    room_set_phase(room, PHASE_RACING);
    seating_update_all(room);
}

static void go(struct room *room)
{
    struct seat *seat;

    race_begin(&room->race, &room->rules, &room->seed);
    phases_resume(room, 0);
    journal_begin(room);
    for (size_t i = 0; (seat = seat_at(room, i)); i++) {
        seat->late = false;
        seat->waits = false;
        seat->awaits_board = false;
        journal_seat(seat);
        if (seat->player && seat->session)
            racing_step(seat, EVENT_ENTER, 0);
    }
    log_write(&room->hub->log, "start", "%s: race %u starts, %u racing to %u", room->name,
              room->race_number, room->race.entered, room->rules.target);
    broadcast_phase(room);
}

static void clear_ready(struct room *room)
{
    if (!room->count[COUNT_READY])
        return;
    LIST_EACH (link, &room->readers)
        seat_set_ready(OWNER(link, struct session, place)->seat, false);
}

void phases_tell_room(struct room *room)
{
    bool crowns = tally_match_is_decided(room);

    if (crowns)
        tally_end_match(room);
    handicap_assign(room);
    broadcast_room(room);
    if (crowns)
        broadcast_champion(room);
}

bool phases_rules_changed(struct room *room)
{
    clear_ready(room);
    room_announce(room);
    if (tree_count(&room->seats) <= CROWD_SEATS) {
        phases_tell_room(room);
        return true;
    }
    room->rules_untold = true;
    return false;
}

void phases_start(struct room *room)
{
    struct hub *hub = room->hub;

    clear_ready(room);
    if (room->rules_untold)
        phases_tell_room(room);
    /* Who is here may have changed since the handicaps were worked out. */
    handicap_assign(room);
    if (!hub->config.countdown_ms) {
        go(room);
        return;
    }
    room_set_phase(room, PHASE_COUNTDOWN);
    room->countdown_ms = hub_now(hub) + hub->config.countdown_ms;
    broadcast_phase(room);
}

void phases_stop(struct room *room, const struct seat *stopper)
{
    if (room->phase == PHASE_RACING) {
        finish_race(room, room->race.winner ? END_TARGET : END_STOPPED);
    } else if (room->phase == PHASE_COUNTDOWN) {
        room_set_phase(room, PHASE_LOBBY);
        broadcast_countdown_stopped(room, stopper);
    }
}

uint64_t phases_deadline(const struct room *room)
{
    if (room->phase != PHASE_RACING)
        return room->countdown_ms;
    if (room_paused(room))
        return pause_deadline(room);
    uint64_t clock_ms = race_deadline_ms(&room->race);
    return clock_ms == NEVER ? NEVER : room_when(room, room->go_ms + clock_ms);
}

/* With a host key, the host alone says when a race begins. */
static bool all_are_ready(const struct room *room)
{
    const struct config *config = &room->hub->config;
    uint32_t players = room->count[COUNT_PLAYERS];

    if (config->host_key || (config->one_match && room->evening.book.match.over))
        return false;
    return room->count[COUNT_READY] == players && players >= room->rules.min_players;
}

/* Without a `finish` time, a winner makes the race's deadline this very moment. */
static void advance_race(struct room *room, bool deadline_passed)
{
    bool time_is_up = deadline_passed && !room_paused(room);

    if (room->race.winner && (time_is_up || !room->count[COUNT_IN_PLAY]))
        finish_race(room, END_TARGET);
    else if (time_is_up)
        finish_race(room, END_TIME);
    else if (!room->count[COUNT_IN_PLAY])
        finish_race(room, END_STUCK);
    else if (room->race.winner && !room->winner_told)
        broadcast_winner(room);
    else if (deadline_passed)
        pause_advance(room);
}

/* A removal, or another best_of than the last race had, can decide a match between races. */
static void judge_match(struct room *room)
{
    if (room->seats.root && tally_match_is_decided(room))
        phases_tell_room(room);
}

void phases_advance(struct room *room)
{
    bool time_is_up = hub_now(room->hub) >= phases_deadline(room);

    judge_match(room);
    switch (room->phase) {
    case PHASE_LOBBY:
        if (all_are_ready(room))
            phases_start(room);
        break;
    case PHASE_COUNTDOWN:
        if (!room->count[COUNT_PLAYERS])
            phases_stop(room, NULL);
        else if (time_is_up)
            go(room);
        break;
    case PHASE_RACING:
        advance_race(room, time_is_up);
        break;
    }
    judge_match(room);
}
