#include "server/commands/host.h"

#include "proto/settings.h"
#include "server/flow/goodbye.h"
#include "server/flow/phases.h"
#include "server/flow/seating.h"
#include "server/tell/broadcast.h"

static bool is_host(const struct request *request)
{
    return seat_of_host(request->room) == request->seat;
}

static bool may_stand_in(const struct request *request)
{
    return request->seat->player && !request->hub->config.host_key;
}

/* `otherwise` is the way round an idle host, if there is one. */
static bool refuse_guest(struct request *request, const char *otherwise)
{
    const struct seat *host = seat_of_host(request->room);

    return refuse(request, "not-allowed", NULL, "only the host (%s) may %s%s",
                  host ? host->racer.name : "not here now", request->message.verb,
                  may_stand_in(request) ? otherwise : "");
}

static bool in_lobby(struct request *request)
{
    if (request->room->phase == PHASE_LOBBY)
        return true;
    return refuse(request, "wrong-phase", NULL, "%s is for the lobby; wait for the race to end",
                  request->message.verb);
}

bool command_start(struct request *request)
{
    struct room *room = request->room;
    bool most_are_ready = 2 * room->count[COUNT_READY] > room->count[COUNT_PLAYERS];

    if (!is_host(request) && !(may_stand_in(request) && request->seat->ready && most_are_ready))
        return refuse_guest(request, ", or a ready player once most are; type READY");
    if (!in_lobby(request))
        return false;
    if (!room->count[COUNT_PLAYERS])
        return refuse(request, "wrong-phase", NULL, "there is no player yet; wait for one to JOIN");
    answer_ok(request);
    phases_start(room);
    return true;
}

bool command_stop(struct request *request)
{
    struct room *room = request->room;
    bool abandoned = room->phase == PHASE_RACING &&
                     hub_now(room->hub) - room->moved_ms >= room->hub->config.grace_ms;

    if (!is_host(request) && !(may_stand_in(request) && abandoned))
        return refuse_guest(request, ", or a player once nobody has moved for a while");
    if (room->phase == PHASE_LOBBY)
        return refuse(request, "wrong-phase", NULL, "no race is on; START begins one");
    answer_ok(request);
    phases_stop(room);
    return true;
}

bool command_set(struct request *request)
{
    struct room *room = request->room;
    struct option_text remedy;

    if (!is_host(request))
        return refuse_guest(request, "");
    if (!in_lobby(request))
        return false;
    if (request->message.count == (request->tag ? 1U : 0U))
        return refuse(request, "bad-value", NULL, "SET needs a setting, as in: SET target=512");
    const char *key = settings_apply(&room->rules, &request->message, &remedy);
    if (key)
        return refuse(request, "bad-value", key, "bad %s: %s", key, remedy.text);
    answer_ok(request);
    phases_clear_ready(room);
    broadcast_room(room);
    return true;
}

bool command_kick(struct request *request)
{
    struct seat *seat = NULL;
    uint64_t id;

    if (!is_host(request))
        return refuse_guest(request, "");
    if (request->argument && text_to_number(request->argument, UINT32_MAX, &id))
        seat = seat_with_id(request->room, (uint32_t)id);
    if (!seat || seat->racer.state == RACER_LEFT)
        return refuse(request, "bad-value", "id", "KICK needs the id of a seat; SCORES shows them");
    if (seat == request->seat)
        return refuse(request, "bad-value", "id", "that is your own seat; QUIT leaves it");

    struct session *session = seat->session;
    answer_ok(request);
    log_write(&request->hub->log, "kicked", "%s: the host removes %s", request->room->name,
              seat->racer.name);
    seating_leave(seat);
    if (session)
        goodbye_say(session, "kicked", "The host removed you from the room");
    return true;
}
