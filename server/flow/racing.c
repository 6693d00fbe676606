#include "server/flow/racing.h"

#include "server/flow/journal.h"

struct turn racing_step(struct seat *seat, enum event_kind kind, enum direction direction)
{
    struct room *room = seat->room;
    struct event event = { kind, &seat->racer, direction, room_clock_ms(room) };
    struct turn turn = race_step(&room->race, &event);

    if (kind == EVENT_MOVE && !turn.slide.moved)
        return turn;
    journal_event(room, &event);
    if (kind == EVENT_MOVE) {
        room->moved_ms = MAX(room->moved_ms, room_now(room));
        room->hub->moves++;
    }
    if (kind == EVENT_ENTER && seat_wait_ms(seat))
        room->moved_ms = MAX(room->moved_ms, room_now(room) + seat_wait_ms(seat));
    if (kind == EVENT_MOVE && seat->racer.state == RACER_STUCK)
        seat->stuck_ms = room_now(room);
    /* Nearly every move changes only figures, and costs no more than this test. */
    if (kind != EVENT_MOVE || seat->racer.state != RACER_RACING)
        seat_changed(seat);
    room_touch(room);
    return turn;
}

void racing_enter_late(struct seat *seat)
{
    if (seat->room->phase == PHASE_RACING && seat->player && !seat->waits &&
        seat->racer.state == RACER_WAITING) {
        seat->late = true;
        racing_step(seat, EVENT_ENTER, 0);
    }
}
