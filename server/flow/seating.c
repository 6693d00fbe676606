#include "server/flow/seating.h"

#include "server/flow/journal.h"
#include "server/flow/racing.h"
#include "server/tell/standings.h"

void seating_review(struct seat *seat)
{
    if (seat->room->phase != PHASE_RACING && seat_expired(seat))
        seating_drop(seat);
    else
        seat_changed(seat);
}

static void on_grace(struct alarm *alarm)
{
    seating_review(OWNER(alarm, struct seat, grace));
}

struct seat *seating_open(struct room *room, uint32_t id, struct key token_hash)
{
    return seat_new(room, id, token_hash, on_grace);
}

bool seating_reclaim(struct hub *hub)
{
    struct seat *seat = OWNER(list_first(&hub->gone), struct seat, gone);

    if (!seat)
        return false;
    log_write(&hub->log, "reclaimed", "%s: the seat of %s goes to a newcomer (--max-seats)",
              seat->room->name, seat->racer.name);
    /* A record must show a racer leave before its row goes. */
    if (seat_has_board(seat))
        seating_leave(seat);
    seating_drop(seat);
    return true;
}

void seating_attach(struct seat *seat, struct session *session)
{
    session->seat = seat;
    list_append(&seat->room->readers, &session->place);
    standings_subscribe(session);
    seat_set_session(seat, session);
}

void seating_detach(struct seat *seat)
{
    struct session *session = seat->session;

    if (!session)
        return;
    standings_unsubscribe(session);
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
    } else if (seat->racer.state != RACER_LEFT) {
        tree_remove(&seat->room->tokens, &seat->by_token);
        racing_step(seat, EVENT_LEAVE, 0);
    }
}

void seating_drop(struct seat *seat)
{
    seating_detach(seat);
    journal_drop(seat);
    seat_free(seat);
}
