#include "server/flow/seating.h"

#include "server/flow/journal.h"
#include "server/flow/racing.h"
#include "server/state/lag.h"
#include "server/tell/broadcast.h"
#include "server/tell/monitor.h"
#include "server/tell/pace.h"
#include "server/tell/trace.h"

/* Time has passed: the seat may have run out, or its handicap may be over. */
static void update(struct seat *seat)
{
    if (seat->room->phase != PHASE_RACING && seat_expired(seat)) {
        seating_drop(seat);
        return;
    }
    if (seat->session && seat->awaits_board && seat_sees_board(seat)) {
        broadcast_late_start(seat->session);
        room_touch(seat->room);
    }
    seat_changed(seat);
}

/* Newest first, so that dropping a seat does not move those that are still to come. */
void seating_update_all(struct room *room)
{
    for (size_t i = tree_count(&room->seats); i-- > 0;)
        update(seat_at(room, i));
}

static void on_grace(struct alarm *alarm)
{
    update(OWNER(alarm, struct seat, grace));
}

struct seat *seating_open(struct room *room, uint32_t id, struct key token_hash)
{
    struct seat *seat = seat_new(room, id, token_hash);

    if (seat)
        seat->grace.ring = on_grace;
    return seat;
}

/* Drops a seat together with its row, which in a record it must have left first. */
static void discard(struct seat *seat)
{
    if (seat_has_board(seat))
        seating_leave(seat);
    seating_drop(seat);
}

bool seating_reclaim(struct hub *hub)
{
    struct seat *seat =
        OWNER(list_first(list_empty(&hub->left) ? &hub->away : &hub->left), struct seat, gone);

    if (!seat)
        return false;
    log_write(&hub->log, "reclaimed", "%s: the seat of %s goes to a newcomer (--max-seats)",
              seat->room->name, seat->racer.name);
    discard(seat);
    return true;
}

void seating_attach(struct seat *seat, struct session *session)
{
    session->seat = seat;
    list_append(&seat->room->readers, &session->place);
    pace_wake(session);
    trace_update(session);
    seat_set_session(seat, session);
}

void seating_detach(struct seat *seat)
{
    struct session *session = seat->session;

    if (!session)
        return;
    monitor_stop(seat);
    lag_forget(session);
    pace_stop(session);
    list_remove(&session->place);
    if (session->state == SESSION_OPEN)
        list_append(&session->all->unseated, &session->place);
    session->seat = NULL;
    seat_set_session(seat, NULL);
}

void seating_leave(struct seat *seat)
{
    seating_detach(seat);
    if (!seat_has_board(seat)) {
        seating_drop(seat);
    } else if (!seat->racer.left) {
        seat_release(seat);
        racing_step(seat, EVENT_LEAVE, 0);
    }
}

void seating_give(struct seat *seat, struct seat *taker)
{
    struct room *room = seat->room;
    struct session *session = taker->session;
    struct token token;
    bool takes_role = taker == room->host.holder;

    /* What a seat may do goes with whoever sits in it. */
    seat->keyed = taker->keyed;
    seat->racer.bot = taker->racer.bot;
    seat->told_role = taker->told_role;
    /* The machine that had the seat must not take it back when it wakes. */
    room->hub->io->random(&token, sizeof token);
    seat_set_token(seat, &token);
    journal_change(seat);

    seating_detach(taker);
    seating_attach(seat, session);
    if (takes_role)
        host_hand_to(seat);
    discard(taker);
}

void seating_drop(struct seat *seat)
{
    seating_detach(seat);
    journal_drop(seat);
    seat_free(seat);
}
