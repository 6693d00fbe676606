#include "server/state/room.h"

#include <stdlib.h>
#include <string.h>

#include "server/tell/broadcast.h"

/* A crowd that leaves oldest first changes host with every step; all need not hear each one. */
enum { NEW_HOST_EVERY_MS = 500 };

static struct seat *seat_at(const struct room *room, size_t position)
{
    return OWNER(tree_at(&room->seats, position), struct seat, by_id);
}

struct seat *room_seat(const struct room *room, uint32_t id)
{
    return OWNER(tree_find(&room->seats, (struct key){ id, 0 }), struct seat, by_id);
}

struct seat *room_host(const struct room *room)
{
    return OWNER(tree_at(&room->hosts, 0), struct seat, by_age);
}

void room_offer_host(struct seat *seat, bool eligible)
{
    struct room *room = seat->room;

    if (eligible == node_in_tree(&seat->by_age))
        return;
    const struct seat *before = room_host(room);
    if (eligible)
        tree_put(&room->hosts, &seat->by_age, seat->by_id.key);
    else
        tree_remove(&room->hosts, &seat->by_age);
    /* A newcomer who is alone hears of it with the welcome. */
    bool alone = eligible && room->readers.next == room->readers.prev;
    if (room_host(room) != before && !alone)
        alarm_set(&room->hub->alarms, &room->new_host, room->described_ms + NEW_HOST_EVERY_MS);
}

static void on_new_host(struct alarm *alarm)
{
    announce_room(OWNER(alarm, struct room, new_host));
}

void room_resized(struct room *room)
{
    tree_put(&room->hub->rooms_by_size, &room->by_size,
             (struct key){ SIZE_MAX - tree_count(&room->seats), room->serial });
}

uint64_t room_clock_ms(const struct room *room)
{
    if (room->phase != PHASE_RACING)
        return 0;
    return MIN(hub_now(room->hub) - room->go_ms, rules_time_limit_ms(&room->rules));
}

static void promise_seed(struct room *room)
{
    const char *fixed = room->hub->config.seed;

    if (fixed)
        room->seed = seed_from_text(fixed);
    else
        room->hub->world->random(room->seed.bytes, sizeof room->seed.bytes);
    room->commit = seed_commit(&room->seed);
    room->fixed_seed = fixed != NULL;
}

static void close_journal(struct room *room, bool finished)
{
    room->hub->world->journal_close(room->journal, finished);
    room->hub->journals--;
    room->journal = NULL;
}

struct turn room_play(struct seat *seat, enum event_kind kind, enum direction direction)
{
    struct room *room = seat->room;
    struct event event = { kind, &seat->racer, direction };
    struct turn turn = race_step(&room->race, &event);

    if (kind == EVENT_MOVE && !turn.slide.moved)
        return turn;
    if (room->journal)
        record_event(&room->journal->record, room_clock_ms(room), &event);
    if (kind == EVENT_MOVE) {
        room->moved_ms = hub_now(room->hub);
        room->hub->moves++;
    }
    if (seat->racer.state == RACER_STUCK)
        seat->stuck_ms = hub_now(room->hub);
    if (kind != EVENT_MOVE || seat->racer.state != RACER_RACING)
        seat_review(seat);
    standings_touch(room);
    return turn;
}

static void run_clock(struct room *room, uint64_t clock_ms, struct journal *journal)
{
    struct hub *hub = room->hub;
    uint64_t limit_ms = rules_time_limit_ms(&room->rules);

    room->phase = PHASE_RACING;
    room->go_ms = hub_now(hub) - clock_ms; /* may wrap, as the subtraction that undoes it does */
    room->moved_ms = hub_now(hub);
    room->journal = journal;
    hub->journals += journal != NULL;
    alarm_set(&hub->alarms, &room->clock, limit_ms == NEVER ? NEVER : room->go_ms + limit_ms);
    standings_reshape(room);
}

static void go(struct room *room)
{
    struct hub *hub = room->hub;
    const struct world *world = hub->world;
    struct seat *seat;

    race_begin(&room->race, &room->rules, &room->seed);
    run_clock(room, 0,
              world->journal_open ? world->journal_open(hub, room->name, room->race_number) : NULL);
    if (room->journal) {
        struct record_header header = { .race = room->race_number, .fixed_seed = room->fixed_seed };
        memcpy(header.room, room->name, sizeof header.room);
        memcpy(header.date, room->journal->date, sizeof header.date);
        record_begin(&room->journal->record, &header, &room->race);
    }
    for (size_t i = 0; (seat = seat_at(room, i)); i++) {
        seat_record(seat);
        if (seat->player && seat->session)
            room_play(seat, EVENT_ENTER, 0);
        else
            seat_review(seat);
    }
    hub_log(hub, "start", "%s: race %u starts, %u racing to %u", room->name, room->race_number,
            room->race.entered, room->rules.target);
    announce_phase(room);
}

void room_resume(struct room *room, uint64_t clock_ms, struct journal *journal)
{
    struct seat *seat;

    run_clock(room, clock_ms, journal);
    for (size_t i = 0; (seat = seat_at(room, i)); i++)
        seat_review(seat);
}

static void finish(struct room *room, enum end_reason reason)
{
    struct race *race = &room->race;
    struct result result = { room->race_number, reason, room_clock_ms(room) };

    race_end(race);
    if (room->journal) {
        record_end(&room->journal->record, result.ms, reason);
        record_result(&room->journal->record, race, result.race, result.ms, 0);
        result.record = room->journal->name;
    }
    hub_log(room->hub, "end", "%s: race %u ends after %s (%s), won by %s", room->name, result.race,
            text_clock(result.ms).text, reason_words[reason],
            race->winner ? race->winner->name : "nobody");

    room->phase = PHASE_LOBBY;
    room->race_number++;
    if (room->restored)
        room->rules = room->hub->config.rules;
    room->restored = false;
    alarm_set(&room->hub->alarms, &room->clock, NEVER);
    promise_seed(room);
    announce_result(room, &result);
    if (room->journal)
        close_journal(room, true);

    for (size_t i = tree_count(&room->seats); i-- > 0;) {
        struct seat *seat = seat_at(room, i);
        if (seat_expired(seat))
            seat_free(seat);
        else
            seat_review(seat);
    }
}

void room_clear_ready(struct room *room)
{
    LIST_EACH (link, &room->readers) {
        struct seat *seat = OWNER(link, struct session, place)->seat;
        seat->ready = false;
        seat_review(seat);
    }
    standings_reshape(room);
}

void room_start(struct room *room)
{
    struct hub *hub = room->hub;

    room_clear_ready(room);
    if (!hub->config.countdown_ms) {
        go(room);
        return;
    }
    room->phase = PHASE_COUNTDOWN;
    room->go_ms = hub_now(hub) + hub->config.countdown_ms;
    alarm_set(&hub->alarms, &room->clock, room->go_ms);
    announce_phase(room);
}

void room_stop(struct room *room)
{
    if (room->phase == PHASE_RACING) {
        finish(room, END_STOPPED);
    } else if (room->phase == PHASE_COUNTDOWN) {
        room->phase = PHASE_LOBBY;
        alarm_set(&room->hub->alarms, &room->clock, NEVER);
        announce_room(room);
    }
}

void room_check_clock(struct room *room)
{
    if (room->phase == PHASE_RACING && room_clock_ms(room) == rules_time_limit_ms(&room->rules))
        finish(room, END_TIME);
}

static void on_clock(struct alarm *alarm)
{
    struct room *room = OWNER(alarm, struct room, clock);

    if (room->phase == PHASE_COUNTDOWN)
        go(room);
    else
        room_check_clock(room);
    room_review(room);
}

void room_review(struct room *room)
{
    uint32_t players = room->tally[TALLY_PLAYERS];

    if (room->phase == PHASE_RACING) {
        if (room->race.winner)
            finish(room, END_TARGET);
        else if (!room->tally[TALLY_IN_PLAY])
            finish(room, END_STUCK);
    } else if (room->phase == PHASE_COUNTDOWN) {
        if (!players)
            room_stop(room);
    } else if (room->tally[TALLY_READY] == players && players >= room->rules.min_players &&
               !room->hub->config.host_key) {
        room_start(room);
    }
    if (!room->seats.root)
        room_free(room);
}

struct room *room_find(const struct hub *hub, const char *name)
{
    return OWNER(tree_find(&hub->rooms, key_of(name, strlen(name))), struct room, by_name);
}

struct room *room_new(struct hub *hub, const char *name)
{
    struct room *room = malloc(sizeof *room);

    if (!room)
        return NULL;
    *room = (struct room){
        .hub = hub,
        .race_number = 1,
        .race.draws = hub->world->draws,
        .rules = hub->config.rules,
        .clock.ring = on_clock,
        .new_host.ring = on_new_host,
        .serial = ++hub->serial,
    };
    text_copy(room->name, sizeof room->name, name);
    list_init(&room->readers);
    standings_init(&room->standings);
    promise_seed(room);
    tree_put(&hub->rooms, &room->by_name, key_of(name, strlen(name)));
    return room;
}

void room_free(struct room *room)
{
    struct hub *hub = room->hub;

    if (room->journal) {
        record_pause(&room->journal->record, room_clock_ms(room));
        close_journal(room, false);
    }
    while (room->seats.root)
        seat_free(seat_at(room, 0));
    standings_fini(room);
    alarm_set(&hub->alarms, &room->clock, NEVER);
    alarm_set(&hub->alarms, &room->new_host, NEVER);
    tree_remove(&hub->rooms, &room->by_name);
    tree_remove(&hub->rooms_by_size, &room->by_size);
    free(room);
}
