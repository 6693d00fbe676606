#include "server/state/seat.h"

#include <stdlib.h>

struct seat *seat_with_id(const struct room *room, uint32_t id)
{
    return OWNER(tree_find(&room->seats, (struct key){ id, 0 }), struct seat, by_id);
}

struct seat *seat_at(const struct room *room, size_t position)
{
    return OWNER(tree_at(&room->seats, position), struct seat, by_id);
}

struct seat *seat_of_host(const struct room *room)
{
    return OWNER(tree_at(&room->hosts, 0), struct seat, by_age);
}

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

static void count_as(struct seat *seat, enum headcount kind, bool counts)
{
    struct room *room = seat->room;
    bool counted = seat->counted >> kind & 1;

    if (counts == counted)
        return;
    seat->counted ^= (uint8_t)(1 << kind);
    if (counts) {
        room->count[kind]++;
        room->hub->count[kind]++;
    } else {
        room->count[kind]--;
        room->hub->count[kind]--;
    }
}

static void offer_as_host(struct seat *seat, bool eligible)
{
    struct room *room = seat->room;

    if (eligible == node_in_tree(&seat->by_age))
        return;
    const struct seat *before = seat_of_host(room);
    if (eligible)
        tree_put(&room->hosts, &seat->by_age, seat->by_id.key);
    else
        tree_remove(&room->hosts, &seat->by_age);
    /* A newcomer who is alone hears of it with the welcome. */
    bool alone = eligible && room->readers.next == room->readers.prev;
    if (seat_of_host(room) != before && !alone)
        room->outdated = true;
}

void seat_changed(struct seat *seat)
{
    struct room *room = seat->room;
    struct hub *hub = room->hub;
    bool in_play = hub_now(hub) < play_deadline(seat);
    bool listening = seat->session && !seat->session->feed_only;

    count_as(seat, COUNT_PLAYERS, seat->session && seat->player);
    count_as(seat, COUNT_READY, seat->ready);
    count_as(seat, COUNT_WATCHERS, seat->session && !seat->player);
    count_as(seat, COUNT_IN_PLAY, in_play);
    count_as(seat, COUNT_PEOPLE, !seat->racer.bot && (listening || in_play));
    offer_as_host(seat, listening && !seat->racer.bot && (seat->keyed || !hub->config.host_key));

    /* In a race the grace time only ends the waiting for a seat. Between races it ends the seat. */
    if (room->phase == PHASE_RACING)
        alarm_set(&hub->alarms, &seat->grace, in_play ? play_deadline(seat) : NEVER);
    else
        alarm_set(&hub->alarms, &seat->grace, away_deadline(seat));
    room_ask_review(room);
}

struct seat *seat_new(struct room *room, uint32_t id, struct key token_hash,
                      void (*on_grace)(struct alarm *alarm))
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

void seat_free(struct seat *seat)
{
    struct room *room = seat->room;

    for (enum headcount kind = 0; kind < HEADCOUNTS; kind++)
        count_as(seat, kind, false);
    alarm_set(&room->hub->alarms, &seat->grace, NEVER);
    list_remove(&seat->gone);
    race_remove(&room->race, &seat->racer);
    tree_remove(&room->seats, &seat->by_id);
    tree_remove(&room->names, &seat->by_name);
    tree_remove(&room->tokens, &seat->by_token);
    room->hub->seats--;
    room_resized(room);
    free(seat);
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
    room_reshape(room);
    seat_changed(seat);
}

void seat_set_session(struct seat *seat, struct session *session)
{
    struct room *room = seat->room;

    seat->session = session;
    if (session) {
        list_remove(&seat->gone);
    } else {
        seat->ready = false;
        seat->away_ms = hub_now(room->hub);
        list_append(&room->hub->gone, &seat->gone);
    }
    room_reshape(room);
    seat_changed(seat);
}

void seat_set_ready(struct seat *seat, bool ready)
{
    if (seat->ready == ready)
        return;
    seat->ready = ready;
    room_reshape(seat->room);
    seat_changed(seat);
}
