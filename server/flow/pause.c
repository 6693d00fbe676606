#include "server/flow/pause.h"

#include "server/flow/journal.h"
#include "server/flow/seating.h"
#include "server/tell/broadcast.h"

void pause_begin(struct room *room)
{
    if (room_paused(room) && room->countdown_ms == NEVER)
        return;
    if (!room_paused(room)) {
        room->paused_ms = hub_now(room->hub);
        journal_hold(room);
        log_write(&room->hub->log, "pause", "%s: race %u is paused", room->name, room->race_number);
    }
    room->countdown_ms = NEVER;
    room_changed(room);
    /* This stops each seat's alarm. */
    seating_update_all(room);
    broadcast_room(room);
}

static void go_on(struct room *room)
{
    room_set_phase(room, PHASE_RACING);
    journal_hold(room);
    broadcast_room(room);
    broadcast_phase(room);
    seating_update_all(room);
}

void pause_count_down(struct room *room)
{
    uint32_t countdown_ms = room->hub->config.countdown_ms;

    if (!room_paused(room) || room->countdown_ms != NEVER)
        return;
    if (!countdown_ms) {
        go_on(room);
        return;
    }
    room->countdown_ms = hub_now(room->hub) + countdown_ms;
    room_changed(room);
    broadcast_phase(room);
}

/* No seat runs out during a pause, so one that everybody has walked away from must end by itself.
 */
uint64_t pause_deadline(const struct room *room)
{
    return room->countdown_ms != NEVER ? room->countdown_ms : room->paused_ms + PAUSE_MAX_MS;
}

void pause_advance(struct room *room)
{
    if (room->countdown_ms != NEVER)
        go_on(room);
    else
        pause_count_down(room);
}
