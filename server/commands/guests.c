/* What a host can do about one guest. */
#include "server/commands/handlers.h"

#include "server/flow/handicap.h"
#include "server/flow/person.h"
#include "server/session/output.h"
#include "server/tell/broadcast.h"
#include "server/tell/tell.h"

/* Whom a request is about, by the id of a seat or by name. */
struct subject {
    struct seat *seat; /* NULL for someone who has none */
    char name[NAME_BYTES_MAX + 1];
    bool found;
};

static struct subject subject_of(const struct request *request)
{
    const char *name = request->argument ? NULL : message_get(&request->message, "name");
    struct subject subject = { request_find_seat(request, request->argument) };

    if (name && !name_parse(name, subject.name)) {
        subject.seat = seat_with_name(request->room, name_key(subject.name));
        subject.found = subject.seat || person_is_shown(request->room, name_key(subject.name));
    }
    if (subject.seat) {
        text_copy(subject.name, sizeof subject.name, subject.seat->racer.name);
        subject.found = true;
    }
    return subject;
}

static bool refuse_subject(struct request *request)
{
    if (!request->argument && message_get(&request->message, "name"))
        return refuse(request, "bad-value", "name", "nobody here has that name; TALLY lists them");
    return refuse_seat_id(request, "id");
}

/* A stand-in decides nothing about the host, and gives nothing to itself. */
unsigned who_may_decide(const struct request *request, unsigned usual)
{
    const struct host *host = &request->room->host;

    if (host_role_of(request->seat) != ROLE_STAND_IN)
        return usual;

    struct subject subject = subject_of(request);
    bool about_host = subject.seat
                          ? subject.seat == host->holder
                          : subject.found && key_equal(name_key(subject.name), host->person);
    bool for_itself =
        request_find_seat(request, message_get(&request->message, "to")) == request->seat;
    return about_host || for_itself ? HOST : usual;
}

bool command_kick(struct request *request)
{
    struct subject subject = subject_of(request);

    if (!subject.found)
        return refuse_subject(request);
    if (subject.seat == request->seat)
        return refuse(request, "bad-value", "id", "that is your own seat; QUIT leaves it");
    answer_ok(request);
    log_write(&request->hub->log, "kicked", "%s: the host removes %s", request->room->name,
              subject.name);
    if (subject.seat)
        person_remove_seat(subject.seat);
    else
        person_hide(request->room, subject.name);
    request->cost += request_cost_of_seats(request);
    return true;
}

bool command_host(struct request *request)
{
    struct seat *seat = request_named_seat(request, "id", request->argument);

    if (!seat)
        return false;
    if (!seat_is_listening(seat) || seat->racer.bot)
        return refuse(request, "bad-value", "id", "%s cannot be host; choose a person who is here",
                      seat->racer.name);
    answer_ok(request);
    host_hand_to(seat);
    broadcast_room(request->room);
    return true;
}

bool command_give(struct request *request)
{
    struct subject subject = subject_of(request);
    const struct seat *seat = subject.seat;

    if (!subject.found)
        return refuse_subject(request);

    struct seat *taker = request_named_seat(request, "to", message_get(&request->message, "to"));
    if (!taker)
        return false;
    if (seat && (seat->session || !seat->player || seat->racer.left))
        return refuse(request, "bad-value", "id",
                      "only the seat of a player who is away can be given");
    if (!seat_is_listening(taker))
        return refuse(request, "bad-value", "to", "%s is not here to take it", taker->racer.name);
    if (!seat && !taker->player)
        return refuse(request, "bad-value", "to", "a watcher can simply JOIN under that name");
    if (!seat && request->room->phase != PHASE_LOBBY)
        return refuse(request, "wrong-phase", "name", "%s has no seat; wait for the race to end",
                      subject.name);
    if (seat_has_board(taker) && taker->racer.state == RACER_WON)
        return refuse(request, "wrong-phase", "to",
                      "%s has made the target; wait for the race to end", taker->racer.name);
    answer_ok(request);
    broadcast_new_seat(person_unite(taker, subject.name)->session);
    return true;
}

bool command_deny(struct request *request)
{
    struct seat *seat = request_named_seat(request, "id", request->argument);

    if (!seat)
        return false;

    const char *claimed = claim_pending(seat);
    if (!claimed)
        return refuse(request, "bad-value", "id", "%s claims no name", seat->racer.name);
    answer_ok(request);
    tell_notice(seat->session, "The host says that you are another %s, so you stay %s.", claimed,
                seat->racer.name);
    claim_withdraw(seat);
    return true;
}

bool command_handicap(struct request *request)
{
    const char *seconds_text = message_text(&request->message, "seconds");
    struct room *room = request->room;
    uint64_t seconds;

    struct seat *seat = request_named_seat(request, "id", request->argument);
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
    answer_ok(request);
    if (session_typed(request->session) && room->rules.time_limit_s &&
        seconds >= room->rules.time_limit_s)
        output_comment(request->session, "That is longer than the race, so %s would never start.",
                       seat->racer.name);
    return true;
}
