#include "server/commands/guests.h"

#include "server/commands/rights.h"
#include "server/flow/goodbye.h"
#include "server/flow/handicap.h"
#include "server/flow/journal.h"
#include "server/flow/racing.h"
#include "server/flow/seating.h"
#include "server/flow/tally.h"
#include "server/tell/broadcast.h"

/* The seat that the request names, if the sender may decide about it; or NULL, having refused. */
static struct seat *seat_to_decide_about(struct request *request)
{
    if (!rights_is_host(request, ""))
        return NULL;
    struct seat *seat = rights_named_seat(request, "id", request->argument);
    /* A stand-in who could empty a race could also end it. */
    bool weighty =
        seat == seat_of_absent_host(request->room) || request->room->phase != PHASE_LOBBY;

    return seat && (!weighty || rights_is_true_host(request, "")) ? seat : NULL;
}

bool command_kick(struct request *request)
{
    struct seat *seat = seat_to_decide_about(request);

    if (!seat)
        return false;
    if (seat == request->seat)
        return refuse(request, "bad-value", "id", "that is your own seat; QUIT leaves it");

    struct session *session = seat->session;
    struct hub *hub = request->hub;
    answer_ok(request);
    log_write(&hub->log, "kicked", "%s: the host removes %s", request->room->name,
              seat->racer.name);
    if (!seat->racer.left)
        hub->removed_tokens[hub->removals++ % REMOVED_TOKENS] = seat->by_token.key;
    tally_hide(seat);
    request->cost += request_cost_of_seats(request);
    seating_leave(seat);
    if (session)
        goodbye_say(session, "kicked", "The host removed you from the room");
    return true;
}

bool command_host(struct request *request)
{
    /* Whoever gave the host key can always take the role back. */
    if (!request->seat->keyed && !rights_is_true_host(request, ""))
        return false;
    struct seat *seat = rights_named_seat(request, "id", request->argument);
    if (!seat)
        return false;
    if (!seat->session || seat->session->feed_only || seat->racer.bot)
        return refuse(request, "bad-value", "id", "%s cannot be host; choose a person who is here",
                      seat->racer.name);
    answer_ok(request);
    seat_make_host(seat);
    journal_change(seat);
    broadcast_room(request->room);
    return true;
}

bool command_give(struct request *request)
{
    struct seat *seat = seat_to_decide_about(request);
    struct seat *taker =
        seat ? rights_named_seat(request, "to", message_get(&request->message, "to")) : NULL;

    /* The role goes along to the new seat, which would put a stand-in before the host. */
    if (!taker || (taker == request->seat && !rights_is_true_host(request, "")))
        return false;
    if (seat->session || !seat->player || seat->racer.left)
        return refuse(request, "bad-value", "id",
                      "only the seat of a player who is away can be given");
    if (!taker->session || taker->session->feed_only)
        return refuse(request, "bad-value", "to", "%s is not here to take it", taker->racer.name);
    if (seat_has_board(taker) && taker->racer.state == RACER_WON)
        return refuse(request, "wrong-phase", "to",
                      "%s has made the target; wait for the race to end", taker->racer.name);

    answer_ok(request);
    log_write(&request->hub->log, "given", "%s: the host gives the seat of %s to %s",
              request->room->name, seat->racer.name, taker->racer.name);
    seating_give(seat, taker);
    racing_enter_late(seat);
    broadcast_new_seat(seat->session);
    return true;
}

bool command_handicap(struct request *request)
{
    const char *seconds_text = message_text(&request->message, "seconds");
    struct room *room = request->room;
    uint64_t seconds;

    if (!rights_is_host(request, "") || !rights_in_lobby(request))
        return false;
    struct seat *seat = rights_named_seat(request, "id", request->argument);
    if (!seat)
        return false;
    if (!seat->player)
        return refuse(request, "bad-value", "id", "that seat is a watcher's; choose a player");
    if (!text_to_number(seconds_text, HANDICAP_MAX_S, &seconds))
        return refuse(request, "bad-value", "seconds",
                      "give from 0 to %d seconds, as in: HANDICAP %u seconds=20", HANDICAP_MAX_S,
                      seat->racer.id);
    if (room->rules.auto_handicap)
        return refuse(request, "not-allowed", NULL,
                      "handicaps are automatic; first SET auto_handicap=0");

    if (!handicap_give(seat, (uint32_t)seconds)) {
        session_abort(request->session, "out of memory");
        return false;
    }
    return answer_ok(request);
}
