#include "server/state/seat.h"

#include <stdlib.h>

#include "server/state/room.h"

static uint64_t away_deadline(const struct seat *seat)
{
    return seat->session ? NEVER : seat->away_ms + seat->room->hub->config.grace_ms;
}

/* Until when the race must wait for this seat; 0 if it need not. */
static uint64_t play_deadline(const struct seat *seat)
{
    const struct room *room = seat->room;

    if (room->phase != PHASE_RACING)
        return 0;
    if (seat->racer.state == RACER_RACING)
        return away_deadline(seat);
    if (seat->racer.state == RACER_STUCK && race_life_left(&room->race, &seat->racer))
        return MIN(away_deadline(seat), seat->stuck_ms + room->hub->config.grace_ms);
    return 0;
}

bool seat_expired(const struct seat *seat)
{
    return seat->racer.state == RACER_LEFT || hub_now(seat->room->hub) >= away_deadline(seat);
}

bool seat_has_board(const struct seat *seat)
{
    return seat->room->phase == PHASE_RACING && seat->racer.state != RACER_WAITING;
}

static void count_as(struct seat *seat, enum tally tally, bool counts)
{
    if (counts == (seat->counted >> tally & 1))
        return;
    seat->counted ^= (uint8_t)(1 << tally);
    seat->room->tally[tally] += counts ? 1 : UINT32_MAX;
    seat->room->hub->tally[tally] += counts ? 1 : UINT32_MAX;
}

void seat_review(struct seat *seat)
{
    struct room *room = seat->room;
    struct hub *hub = room->hub;
    bool in_play = hub_now(hub) < play_deadline(seat);
    bool listening = seat->session && !seat->session->feed_only;

    count_as(seat, TALLY_PLAYERS, seat->session && seat->player);
    count_as(seat, TALLY_READY, seat->ready);
    count_as(seat, TALLY_WATCHERS, seat->session && !seat->player);
    count_as(seat, TALLY_IN_PLAY, in_play);
    count_as(seat, TALLY_PEOPLE, !seat->racer.bot && (listening || in_play));
    room_offer_host(seat, listening && !seat->racer.bot && (seat->keyed || !hub->config.host_key));

    if (room->phase == PHASE_RACING)
        alarm_set(&hub->alarms, &seat->grace, in_play ? play_deadline(seat) : NEVER);
    else
        alarm_set(&hub->alarms, &seat->grace, away_deadline(seat));
}

static void on_grace(struct alarm *alarm)
{
    struct seat *seat = OWNER(alarm, struct seat, grace);
    struct room *room = seat->room;

    if (room->phase != PHASE_RACING && seat_expired(seat))
        seat_free(seat);
    else
        seat_review(seat);
    room_review(room);
}

struct seat *seat_new(struct room *room, uint32_t id, struct key token_hash)
{
    struct seat *seat = malloc(sizeof *seat);
    uint64_t now = hub_now(room->hub);

    if (!seat)
        return NULL;
    *seat = (struct seat){
        .room = room,
        .racer = { .id = id, .name = "watcher" },
        .away_ms = now,
        .stuck_ms = now,
        .grace.ring = on_grace,
    };
    tree_put(&room->seats, &seat->by_id, (struct key){ id, 0 });
    tree_put(&room->tokens, &seat->by_token, token_hash);
    list_append(&room->hub->gone, &seat->gone);
    room->last_id = MAX(room->last_id, id);
    room->hub->seats++;
    room_resized(room);
    return seat;
}

void seat_make_player(struct seat *seat)
{
    struct room *room = seat->room;
    struct key name = name_key(seat->racer.name);

    seat->player = true;
    /* Only a record that was tampered with can bring a name that is taken. */
    if (!tree_find(&room->names, name))
        tree_put(&room->names, &seat->by_name, name);
    race_add(&room->race, &seat->racer);
    standings_reshape(room);
}

void seat_record(const struct seat *seat)
{
    struct room *room = seat->room;
    struct record_seat fields = { seat->by_token.key, seat->player, seat->keyed };

    if (room->journal)
        record_seat(&room->journal->record, room_clock_ms(room), &seat->racer, &fields);
}

void seat_free(struct seat *seat)
{
    struct room *room = seat->room;

    seat_detach(seat);
    if (room->journal)
        record_drop(&room->journal->record, room_clock_ms(room), seat->racer.id);
    for (enum tally tally = 0; tally < TALLIES; tally++)
        count_as(seat, tally, false);
    alarm_set(&room->hub->alarms, &seat->grace, NEVER);
    list_remove(&seat->gone);
    race_remove(&room->race, &seat->racer);
    tree_remove(&room->seats, &seat->by_id);
    tree_remove(&room->names, &seat->by_name);
    tree_remove(&room->tokens, &seat->by_token);
    room->hub->seats--;
    room_resized(room);
    standings_reshape(room);
    free(seat);
}

void seat_attach(struct seat *seat, struct session *session)
{
    seat->session = session;
    session->seat = seat;
    list_remove(&seat->gone);
    list_append(&seat->room->readers, &session->place);
    standings_subscribe(session);
    standings_reshape(seat->room);
    seat_review(seat);
}

void seat_detach(struct seat *seat)
{
    struct session *session = seat->session;
    struct hub *hub = seat->room->hub;

    if (!session)
        return;
    standings_unsubscribe(session);
    list_remove(&session->place);
    if (session->state == SESSION_OPEN)
        list_append(&hub->unseated, &session->place);
    session->seat = NULL;
    session->owes_board = false;

    seat->session = NULL;
    seat->ready = false;
    seat->away_ms = hub_now(hub);
    list_append(&hub->gone, &seat->gone);
    standings_reshape(seat->room);
    seat_review(seat);
}

void seat_leave(struct seat *seat)
{
    seat_detach(seat);
    if (!seat_has_board(seat)) {
        seat_free(seat);
    } else if (seat->racer.state != RACER_LEFT) {
        tree_remove(&seat->room->tokens, &seat->by_token);
        room_play(seat, EVENT_LEAVE, 0);
    }
}
