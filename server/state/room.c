#include "server/state/room.h"

#include <stdlib.h>
#include <string.h>

struct room *room_find(const struct hub *hub, const char *name)
{
    return OWNER(tree_find(&hub->rooms, key_of(name, strlen(name))), struct room, by_name);
}

struct room *room_find_empty(const struct hub *hub, const char *name)
{
    return OWNER(tree_find(&hub->empty_rooms, key_of(name, strlen(name))), struct room, by_name);
}

struct room *room_new(struct hub *hub, const char *name)
{
    struct room *room = malloc(sizeof *room);

    if (!room)
        return NULL;
    *room = (struct room){
        .hub = hub,
        .race_number = 1,
        .countdown_ms = NEVER,
        .paused_ms = NEVER,
        .host.due_ms = NEVER,
        .standings = { .version = 1, .shaped = 1 },
        .race.draws = hub->io->draws,
        .rules = hub->config.rules,
        .serial = ++hub->last_serial,
    };
    text_copy(room->name, sizeof room->name, name);
    evening_init(&room->evening, hub);
    list_init(&room->readers);
    list_init(&room->claims);
    room_promise_seed(room);
    tree_put(&hub->rooms, &room->by_name, key_of(name, strlen(name)));
    return room;
}

static void take_out_of_use(struct room *room)
{
    struct hub *hub = room->hub;

    room->standings.has_sleepers = false;
    tree_remove(&hub->rooms, &room->by_name);
    tree_remove(&hub->rooms_by_size, &room->in_order);
}

void room_put_away(struct room *room)
{
    struct hub *hub = room->hub;

    take_out_of_use(room);
    tree_put(&hub->empty_rooms, &room->by_name, room->by_name.key);
    tree_put(&hub->empty_rooms_by_age, &room->in_order, (struct key){ ++hub->last_serial, 0 });
    room->put_away = true;
    hub->empty_rooms_bytes += sizeof *room + result_bytes(room->evening.result);
}

void room_bring_back(struct room *room)
{
    struct hub *hub = room->hub;

    hub->empty_rooms_bytes -= sizeof *room + result_bytes(room->evening.result);
    room->put_away = false;
    tree_remove(&hub->empty_rooms_by_age, &room->in_order);
    tree_remove(&hub->empty_rooms, &room->by_name);
    tree_put(&hub->rooms, &room->by_name, room->by_name.key);
}

void room_free(struct room *room)
{
    if (room->put_away)
        room_bring_back(room);
    take_out_of_use(room);
    alarm_set(&room->hub->alarms, &room->update, NEVER);
    evening_clear(&room->evening);
    free(room);
}

const struct rules *room_rules(const struct room *room)
{
    return room->phase == PHASE_RACING ? &room->race.rules : &room->rules;
}

enum scope room_table_on_show(const struct room *room)
{
    const struct match *match = &room->evening.book.match;

    return match->over || (match->races && room_rules(room)->best_of > 1) ? SCOPE_MATCH
                                                                          : SCOPE_EVENING;
}

uint64_t room_clock_ms(const struct room *room)
{
    if (room->phase != PHASE_RACING)
        return 0;
    /* The loop may come to the deadline late, and the clock must not show more. */
    return MIN(room_now(room) - room->go_ms, race_deadline_ms(&room->race));
}

void room_set_phase(struct room *room, enum phase phase)
{
    if (room_paused(room))
        room->lost_ms += hub_now(room->hub) - room->paused_ms;
    room->paused_ms = NEVER;
    room->countdown_ms = NEVER;
    room->phase = phase;
    room_changed(room);
}

void room_promise_seed(struct room *room)
{
    const char *fixed = room->hub->config.seed;

    if (fixed)
        room->seed = seed_from_text(fixed);
    else
        room->hub->io->random(room->seed.bytes, sizeof room->seed.bytes);
    room->fixed_seed = fixed != NULL;
}

void room_update_soon(struct room *room)
{
    if (!alarm_is_due(&room->hub->alarms, &room->update))
        alarm_set(&room->hub->alarms, &room->update, hub_now(room->hub));
}

void room_touch(struct room *room)
{
    room->standings.version++;
    if (room->standings.has_sleepers) {
        room->standings.wake_due = true;
        room_update_soon(room);
    }
}

void room_changed(struct room *room)
{
    room_touch(room);
    room->standings.shaped = room->standings.version;
    room_update_soon(room);
}

void room_announce(struct room *room)
{
    room->outdated = room->unstored = true;
    room_changed(room);
}

void room_sort_by_size(struct room *room)
{
    /* The fullest room has the lowest key. */
    struct key key = { SIZE_MAX - tree_count(&room->seats), room->serial };

    tree_put(&room->hub->rooms_by_size, &room->in_order, key);
}
