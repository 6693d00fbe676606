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

struct seat *seat_with_name(const struct room *room, struct key name_key)
{
    return OWNER(tree_find(&room->names, name_key), struct seat, by_name);
}

struct person *seat_person(const struct seat *seat)
{
    return seat->player ? evening_person(&seat->room->evening, seat->racer.person) : NULL;
}

static uint64_t grace_end(const struct seat *seat)
{
    return seat->away_ms + seat->room->hub->config.grace_ms;
}

static uint64_t away_deadline(const struct seat *seat)
{
    return seat->session ? NEVER : grace_end(seat);
}

uint64_t seat_play_deadline(const struct seat *seat)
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
    return seat->racer.left || room_now(seat->room) >= away_deadline(seat);
}

bool seat_has_board(const struct seat *seat)
{
    return seat->room->phase == PHASE_RACING && seat->racer.state != RACER_WAITING;
}

uint64_t seat_wait_ms(const struct seat *seat)
{
    if (!seat->racer.handicap_s || !seat_has_board(seat))
        return 0;
    uint64_t start_ms = racer_start_ms(&seat->racer), clock_ms = room_clock_ms(seat->room);
    return start_ms > clock_ms ? start_ms - clock_ms : 0;
}

bool seat_sees_board(const struct seat *seat)
{
    return seat_has_board(seat) && !room_paused(seat->room) && !seat_wait_ms(seat);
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

/* A full server gives away the seats that nobody is in, but not one that holds a race's place. */
static void update_gone(struct seat *seat)
{
    struct hub *hub = seat->room->hub;

    if (seat->session || (seat_has_board(seat) && seat->racer.state == RACER_WON))
        list_remove(&seat->gone);
    else if (!list_linked(&seat->gone))
        list_append(seat->racer.left ? &hub->left : &hub->away, &seat->gone);
}

/* When the seat next counts as something else, if nothing else happens to it. */
static uint64_t next_deadline(const struct seat *seat)
{
    uint64_t now = room_now(seat->room), playing_until = seat_play_deadline(seat);

    /* Its board may be due this very moment, and still has to be shown. */
    if (seat->session && (seat_wait_ms(seat) || seat->awaits_board) && seat_has_board(seat))
        return now + seat_wait_ms(seat);
    if (now < playing_until)
        return playing_until;
    if (seat->session && seat->session->feed_only && now < grace_end(seat))
        return grace_end(seat);
    /* Between races the end of the grace time is the end of the seat, so it rings even if past. */
    if (seat->room->phase != PHASE_RACING || !seat_expired(seat))
        return away_deadline(seat);
    return NEVER;
}

void seat_changed(struct seat *seat)
{
    struct room *room = seat->room;
    uint32_t people = room->count[COUNT_PEOPLE];

    host_update_seat(seat);

    bool expected_back = seat->session
                             ? seat == room->host.holder && room_now(room) < grace_end(seat)
                             : !seat_expired(seat);
    count_as(seat, COUNT_PLAYERS, seat->session && seat->player);
    count_as(seat, COUNT_READY, seat->ready);
    count_as(seat, COUNT_WATCHERS, seat->session && !seat->player);
    count_as(seat, COUNT_IN_PLAY, room_now(room) < seat_play_deadline(seat));
    count_as(seat, COUNT_PEOPLE, !seat->racer.bot && (seat_is_listening(seat) || expected_back));
    update_gone(seat);
    alarm_set(&room->hub->alarms, &seat->grace, room_when(room, next_deadline(seat)));
    if (room->count[COUNT_PEOPLE] != people)
        room_touch(room);
    room_update_soon(room);
}

struct seat *seat_new(struct room *room, uint32_t id, struct key token_hash)
{
    struct seat *seat = malloc(sizeof *seat);
    uint64_t now = room_now(room);

    if (!seat)
        return NULL;
    *seat = (struct seat){
        .room = room,
        .racer = { .id = id, .name = "watcher" },
        .away_ms = now,
        .stuck_ms = now,
    };
    tree_put(&room->seats, &seat->by_id, (struct key){ id, 0 });
    tree_put(&room->tokens, &seat->by_token, token_hash);
    room->last_id = MAX(room->last_id, id);
    room->hub->seats++;
    room_sort_by_size(room);
    room_changed(room);
    return seat;
}

void seat_free(struct seat *seat)
{
    struct room *room = seat->room;

    seat_release(seat);
    host_forget_seat(seat);
    for (enum headcount kind = 0; kind < HEADCOUNTS; kind++)
        count_as(seat, kind, false);
    alarm_set(&room->hub->alarms, &seat->grace, NEVER);
    list_remove(&seat->gone);
    race_remove(&room->race, &seat->racer);
    tree_remove(&room->seats, &seat->by_id);
    room->hub->seats--;
    room_sort_by_size(room);
    room_changed(room);
    free(seat);
}

void seat_make_player(struct seat *seat)
{
    struct room *room = seat->room;
    struct key name = seat->racer.person;

    seat->player = true;
    /* A record can bring a seat that has left, and if it was tampered with a name that is taken. */
    if (!seat->racer.left && !seat_with_name(room, name)) {
        tree_put(&room->names, &seat->by_name, name);
        evening_set_present(&room->evening, name, true);
    }
    race_add(&room->race, &seat->racer);
    room_changed(room);
    seat_changed(seat);
}

void seat_release(struct seat *seat)
{
    struct room *room = seat->room;

    if (node_in_tree(&seat->by_name))
        evening_set_present(&room->evening, seat->racer.person, false);
    claim_withdraw(seat);
    tree_remove(&room->names, &seat->by_name);
    tree_remove(&room->tokens, &seat->by_token);
    /* If its row stays, that is now among the first to be given away. */
    list_remove(&seat->gone);
}

void seat_set_token(struct seat *seat, const struct token *token)
{
    seat->token = *token;
    tree_put(&seat->room->tokens, &seat->by_token, key_of(token, sizeof *token));
}

void seat_rename(struct seat *seat, const char *name)
{
    text_copy(seat->racer.name, sizeof seat->racer.name, name);
    seat->racer.person = name_key(name);
    tree_put(&seat->room->names, &seat->by_name, seat->racer.person);
    room_announce(seat->room);
}

void seat_set_session(struct seat *seat, struct session *session)
{
    struct room *room = seat->room;

    claims_lapse(room, seat->racer.person,
                 session ? hub_now(room->hub) + 1 : seat->session->heard_ms);
    seat->session = session;
    if (!session) {
        seat->ready = false;
        seat->away_ms = room_now(room);
    }
    room_changed(room);
    seat_changed(seat);
}

void seat_set_feed_only(struct seat *seat)
{
    seat->session->feed_only = true;
    seat->away_ms = room_now(seat->room);
    seat_changed(seat);
}

void seat_set_ready(struct seat *seat, bool ready)
{
    if (seat->ready == ready)
        return;
    seat->ready = ready;
    room_changed(seat->room);
    seat_changed(seat);
}
