#include "server/flow/rooms.h"

#include "server/flow/journal.h"
#include "server/flow/phases.h"
#include "server/flow/seating.h"
#include "server/state/evening_file.h"
#include "server/tell/pace.h"

/* A crowd that leaves oldest first changes host with every step, and a host who holds a key down
 * changes the settings as often. All need not hear of each step. */
enum { OUTDATED_MS = 500 };
enum { PEOPLE_STORED_A_MS = 20 };

static bool worth_remembering(const struct room *room)
{
    return room->race_number > 1 || room->evening.book.people.root || room->chosen;
}

static void store_evening(struct room *room)
{
    struct store *store = room->hub->io->store;
    struct buffer text = { 0 };

    room->unstored = false;
    room->stored_ms = hub_now(room->hub);
    if (!store)
        return;
    if (!worth_remembering(room) || evening_file_write(room, &text))
        store->put(store, room->name, (struct span){ text.bytes, text.len });
    else
        log_write(&room->hub->log, "memory", "%s: out of memory for storing the tally", room->name);
    buffer_fini(&text);
}

/* All of an evening is written each time, so a large one is written less often. */
static uint64_t store_deadline(const struct room *room)
{
    uint64_t wait_ms = tree_count(&room->evening.book.people) / PEOPLE_STORED_A_MS;
    return room->unstored ? room->stored_ms + wait_ms : NEVER;
}

static uint64_t description_deadline(const struct room *room)
{
    return room->outdated ? room->described_ms + OUTDATED_MS : NEVER;
}

static void forget(struct room *room)
{
    struct store *store = room->hub->io->store;

    if (store)
        store->put(store, room->name, (struct span){ 0 });
    room_free(room);
}

static void put_away(struct room *room)
{
    struct hub *hub = room->hub;

    if (room->unstored)
        store_evening(room);
    if (!worth_remembering(room)) {
        room_free(room);
        return;
    }
    room_put_away(room);
    alarm_set(&hub->alarms, &room->update, hub_now(hub) + EMPTY_ROOM_MS);
    while (hub->empty_rooms_bytes > EMPTY_ROOMS_BYTES)
        forget(OWNER(tree_at(&hub->empty_rooms_by_age, 0), struct room, in_order));
}

static void update(struct room *room)
{
    struct hub *hub = room->hub;

    if (host_update(room) && worth_remembering(room))
        room->unstored = true;
    journal_host(room);
    phases_advance(room);
    if (!room->seats.root) {
        put_away(room);
        return;
    }
    if (hub_now(hub) >= description_deadline(room))
        phases_tell_room(room);
    if (hub_now(hub) >= store_deadline(room))
        store_evening(room);
    if (room->standings.wake_due)
        pace_wake_sleepers(room);

    uint64_t chores_ms = MIN(description_deadline(room), store_deadline(room));
    chores_ms = MIN(chores_ms, room->host.due_ms);
    alarm_set(&hub->alarms, &room->update, MIN(phases_deadline(room), chores_ms));
}

static void on_update(struct alarm *alarm)
{
    struct room *room = OWNER(alarm, struct room, update);

    /* All that an empty room waits for is the end of its time. */
    if (room->put_away)
        forget(room);
    else
        update(room);
}

void rooms_catch_up(struct room *room)
{
    if (alarm_is_due(&room->hub->alarms, &room->update))
        update(room);
}

struct room *rooms_open(struct hub *hub, const char *name)
{
    struct room *room = room_find(hub, name);

    if (room)
        return room;
    room = room_find_empty(hub, name);
    if (room)
        room_bring_back(room);
    else
        room = room_new(hub, name);
    if (!room)
        return NULL;
    room->update.ring = on_update;
    /* Should no seat come of it, the update puts it away again. */
    room_changed(room);
    return room;
}

static void store_each(const struct tree *rooms)
{
    for (size_t i = 0; i < tree_count(rooms); i++)
        store_evening(OWNER(tree_at(rooms, i), struct room, by_name));
}

void rooms_store_all(struct hub *hub)
{
    store_each(&hub->rooms);
    store_each(&hub->empty_rooms);
}

void rooms_close(struct room *room)
{
    if (room->unstored)
        store_evening(room);
    journal_close(room, false);
    while (room->seats.root)
        seating_drop(seat_at(room, 0));
    room_free(room);
}
