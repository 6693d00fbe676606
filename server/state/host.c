/* Everything follows from three fields: the holder, the line of heirs, and until when someone who
 * is not here is waited for. Each change to one of them ends in `settle`. That time is the server's
 * and not the room's, so that a host who pauses and then vanishes does not hold the room for good.
 */
#include "server/state/host.h"

static const struct key nobody;

static bool gives_way(const struct seat *seat)
{
    return seat->display && !seat->keyed;
}

static struct seat *first_heir(const struct host *host)
{
    return OWNER(tree_at(&host->heirs, 0), struct seat, in_line);
}

bool host_is_awaited(const struct room *room)
{
    return room->host.due_ms != NEVER;
}

struct seat *host_acting(const struct room *room)
{
    return host_is_awaited(room) ? first_heir(&room->host) : room->host.holder;
}

enum role host_role_of(const struct seat *seat)
{
    if (seat != host_acting(seat->room))
        return ROLE_GUEST;
    return host_is_awaited(seat->room) ? ROLE_STAND_IN : ROLE_HOST;
}

static void await(struct room *room)
{
    if (!host_is_awaited(room))
        room->host.due_ms = hub_now(room->hub) + room->hub->config.grace_ms;
}

/* `seat` may be NULL. */
static void set_holder(struct room *room, struct seat *seat)
{
    struct host *host = &room->host;

    if (host_is_awaited(room) && !(seat && key_equal(seat->racer.person, host->person)))
        host->former = host->person;
    host->holder = seat;
    host->due_ms = NEVER;
    if (seat && !seat_is_listening(seat))
        await(room);
}

/* What everyone has been told of the role. */
struct look {
    const struct seat *acting;
    bool awaited;
};

static struct look look_of(const struct room *room)
{
    return (struct look){ host_acting(room), host_is_awaited(room) };
}

static void settle(struct room *room, struct look before)
{
    struct host *host = &room->host;
    struct seat *heir = first_heir(host);

    if (hub_now(room->hub) >= host->due_ms)
        set_holder(room, NULL);

    bool vacant = !host->holder && !host_is_awaited(room);
    if (heir && (vacant || (host->holder && gives_way(host->holder) && !gives_way(heir))))
        set_holder(room, heir);

    /* A newcomer who is alone hears of it with the welcome. */
    struct look now = look_of(room);
    bool alone = !before.acting && room->readers.next == room->readers.prev;
    if ((now.acting != before.acting || now.awaited != before.awaited) && !alone)
        room_announce(room);
}

void host_hand_to(struct seat *seat)
{
    struct look before = look_of(seat->room);

    /* It is no projector any more, in the line of heirs and in the record. */
    if (seat->display && seat->room->recorded_host_id == seat->racer.id)
        seat->room->recorded_host_id = 0;
    seat->display = false;
    host_update_seat(seat);
    set_holder(seat->room, seat);
    settle(seat->room, before);
    room_changed(seat->room);
}

void host_confirm(struct seat *seat)
{
    if (seat->display && host_role_of(seat) == ROLE_HOST)
        host_hand_to(seat);
}

void host_await_by_name(struct room *room)
{
    /* A host key settles who is host, and a name must not get round it. */
    if (!room->hub->config.host_key && !key_equal(room->host.person, nobody))
        await(room);
}

void host_greet(struct seat *seat)
{
    struct host *host = &seat->room->host;

    if (!host->holder && host_is_awaited(seat->room) && !seat->racer.bot &&
        key_equal(seat->racer.person, host->person))
        host_hand_to(seat);
    if (key_equal(seat->racer.person, host->former)) {
        seat->told_role = ROLE_HOST;
        host->former = nobody;
    }
}

/* A watcher's input that ends at once came from a pipe, as in `echo WATCH | nc -N`. If it ends
 * later, that is how a client that was killed, or a proxy that gave up, looks at first. */
static bool is_piped(const struct seat *seat)
{
    enum { AT_ONCE_MS = 1000 };

    return seat->session && seat->session->feed_only &&
           session_now(seat->session) < seat->session->opened_ms + AT_ONCE_MS;
}

void host_update_seat(struct seat *seat)
{
    struct room *room = seat->room;
    struct host *host = &room->host;
    struct look before = look_of(room);

    /* The oldest seat is next, and a projector only after all the others. */
    if (seat_is_listening(seat) && !seat->racer.bot && (seat->keyed || !room->hub->config.host_key))
        tree_put(&host->heirs, &seat->in_line, (struct key){ gives_way(seat), seat->racer.id });
    else
        tree_remove(&host->heirs, &seat->in_line);

    if (seat == host->holder && (seat->racer.left || seat->racer.bot || is_piped(seat)))
        set_holder(room, NULL);
    else if (seat == host->holder && seat_is_listening(seat))
        host->due_ms = NEVER;
    else if (seat == host->holder)
        await(room);
    settle(room, before);
}

void host_forget_seat(struct seat *seat)
{
    struct look before = look_of(seat->room);

    if (seat == seat->room->host.holder)
        set_holder(seat->room, NULL);
    settle(seat->room, before);
}

bool host_update(struct room *room)
{
    struct host *host = &room->host;
    struct key before = host->person;

    settle(room, look_of(room));
    if (host->holder || !host_is_awaited(room))
        host->person = host->holder ? host->holder->racer.person : nobody;
    return !key_equal(before, host->person);
}
