#include "server/flow/last_host.h"

static const struct key nobody;

void last_host_await(struct room *room)
{
    const struct config *config = &room->hub->config;

    /* A host key settles who is host, and a name must not get round it. */
    if (!config->host_key && !key_equal(room->last_host, nobody))
        room->last_host_due_ms = hub_now(room->hub) + config->grace_ms;
}

void last_host_greet(struct seat *seat)
{
    struct room *room = seat->room;

    if (!room_awaits_last_host(room) || seat->racer.bot ||
        !key_equal(seat->racer.person, room->last_host))
        return;
    room->last_host_due_ms = 0;
    seat_make_host(seat);
}

bool last_host_review(struct room *room)
{
    if (room_awaits_last_host(room))
        return false;
    if (room->last_host_due_ms)
        room_outdate(room);
    room->last_host_due_ms = 0;

    const struct seat *absent = seat_of_absent_host(room);
    const struct seat *host = absent ? absent : seat_of_host(room);
    struct key before = room->last_host;

    room->last_host = host && host->player ? host->racer.person : nobody;
    return !key_equal(before, room->last_host);
}

uint64_t last_host_deadline(const struct room *room)
{
    return room->last_host_due_ms ? room->last_host_due_ms : NEVER;
}
