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

struct seat *seat_of_host(const struct room *room)
{
    return OWNER(tree_at(&room->hosts, 0), struct seat, by_claim);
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
    uint64_t start_ms = seat->racer.handicap_s * UINT64_C(1000),
             clock_ms = room_clock_ms(seat->room);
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

/* The lowest claim is host: whoever was handed the role last, else the oldest seat, and a
 * projector only after all the others. */
static struct key claim_of(const struct seat *seat)
{
    if (seat->handed)
        return (struct key){ 0, UINT32_MAX - seat->handed };
    return (struct key){ seat->display && !seat->keyed ? 2 : 1, seat->racer.id };
}

static bool has_better_claim(const struct seat *seat, const struct seat *other)
{
    return !other || key_before(claim_of(seat), claim_of(other));
}

static bool may_be_host(const struct seat *seat)
{
    return !seat->racer.bot && (seat->keyed || seat->handed || !seat->room->hub->config.host_key);
}

struct seat *seat_of_absent_host(const struct room *room)
{
    struct seat *absent = room->absent_host;
    return absent && has_better_claim(absent, seat_of_host(room)) ? absent : NULL;
}

bool seat_host_stands_in(const struct room *room)
{
    return seat_of_absent_host(room) || room_awaits_last_host(room);
}

void seat_claim_host(struct seat *seat)
{
    if (may_be_host(seat) && !seat_expired(seat) && has_better_claim(seat, seat->room->absent_host))
        seat->room->absent_host = seat;
}

/* A watcher's input that ends at once came from a pipe, as in `echo WATCH | nc -N`. If it ends
 * later, that is how a client that was killed, or a proxy that gave up, looks at first. */
static bool is_piped(const struct seat *seat)
{
    enum { AT_ONCE_MS = 1000 };

    return seat->session && session_now(seat->session) < seat->session->opened_ms + AT_ONCE_MS;
}

static void review_host(struct seat *seat, bool listening)
{
    struct room *room = seat->room;
    const struct seat *before = seat_of_host(room);
    bool eligible = listening && may_be_host(seat);

    if (eligible)
        tree_put(&room->hosts, &seat->by_claim, claim_of(seat));
    else
        tree_remove(&room->hosts, &seat->by_claim);
    if (seat == before && !listening && !is_piped(seat))
        seat_claim_host(seat);

    bool absence_is_over = seat == room->absent_host &&
                           (listening || seat_expired(seat) || room_now(room) >= grace_end(seat));
    if (absence_is_over)
        room->absent_host = NULL;
    /* A newcomer who is alone hears of it with the welcome. */
    bool alone = eligible && room->readers.next == room->readers.prev;
    if ((seat_of_host(room) != before || absence_is_over) && !alone)
        room_outdate(room);
}

/* A full server gives away the seats that nobody is in, but not one that holds a race's place. */
static void review_gone(struct seat *seat)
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
    if (seat == seat->room->absent_host)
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
    bool listening = seat->session && !seat->session->feed_only;

    review_host(seat, listening);

    bool expected_back = seat->session ? seat == room->absent_host : !seat_expired(seat);
    count_as(seat, COUNT_PLAYERS, seat->session && seat->player);
    count_as(seat, COUNT_READY, seat->ready);
    count_as(seat, COUNT_WATCHERS, seat->session && !seat->player);
    count_as(seat, COUNT_IN_PLAY, room_now(room) < seat_play_deadline(seat));
    count_as(seat, COUNT_PEOPLE, !seat->racer.bot && (listening || expected_back));
    review_gone(seat);
    alarm_set(&room->hub->alarms, &seat->grace, room_when(room, next_deadline(seat)));
    if (room->count[COUNT_PEOPLE] != people)
        room_touch(room);
    room_ask_review(room);
}

struct seat *seat_new(struct room *room, uint32_t id, struct key token_hash,
                      void (*on_grace)(struct alarm *alarm))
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
        .grace.ring = on_grace,
    };
    tree_put(&room->seats, &seat->by_id, (struct key){ id, 0 });
    tree_put(&room->tokens, &seat->by_token, token_hash);
    room->last_id = MAX(room->last_id, id);
    room->hub->seats++;
    room_resized(room);
    return seat;
}

void seat_free(struct seat *seat)
{
    struct room *room = seat->room;

    seat_release(seat);
    if (room->absent_host == seat) {
        room->absent_host = NULL;
        room_outdate(room);
    }
    for (enum headcount kind = 0; kind < HEADCOUNTS; kind++)
        count_as(seat, kind, false);
    alarm_set(&room->hub->alarms, &seat->grace, NEVER);
    list_remove(&seat->gone);
    race_remove(&room->race, &seat->racer);
    tree_remove(&room->seats, &seat->by_id);
    room->hub->seats--;
    room_resized(room);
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
    room_reshape(room);
    seat_changed(seat);
}

void seat_release(struct seat *seat)
{
    struct room *room = seat->room;

    if (node_in_tree(&seat->by_name))
        evening_set_present(&room->evening, seat->racer.person, false);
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

void seat_make_host(struct seat *seat)
{
    seat->handed = ++seat->room->handovers;
    seat_changed(seat);
}

void seat_set_session(struct seat *seat, struct session *session)
{
    struct room *room = seat->room;

    seat->session = session;
    if (!session) {
        seat->ready = false;
        seat->away_ms = room_now(room);
    }
    room_reshape(room);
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
    room_reshape(seat->room);
    seat_changed(seat);
}
