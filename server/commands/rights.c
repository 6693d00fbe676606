#include "server/commands/rights.h"

bool rights_may_act_for_host(const struct request *request)
{
    return request->seat->player && !request->hub->config.host_key;
}

bool rights_is_host(struct request *request, const char *otherwise)
{
    const struct seat *host = seat_of_host(request->room);

    if (host == request->seat)
        return true;
    return refuse(request, "not-allowed", NULL, "only the host (%s) may %s%s",
                  host ? host->racer.name : "not here now", request->message.verb,
                  rights_may_act_for_host(request) ? otherwise : "");
}

bool rights_is_true_host(struct request *request, const char *otherwise)
{
    const struct seat *absent = seat_of_absent_host(request->room);

    if (!rights_is_host(request, otherwise))
        return false;
    if (seat_host_stands_in(request->room))
        return refuse(request, "not-allowed", NULL,
                      "you only stand in for %s, whose link dropped; wait a moment for them",
                      absent ? absent->racer.name : "the host");
    return true;
}

bool rights_in_lobby(struct request *request)
{
    if (request->room->phase == PHASE_LOBBY)
        return true;
    return refuse(request, "wrong-phase", NULL, "%s is for the lobby; wait for the race to end",
                  request->message.verb);
}

struct seat *rights_named_seat(struct request *request, const char *key, const char *text)
{
    struct seat *seat = NULL;
    uint64_t id;

    if (text && text_to_number(text, UINT32_MAX, &id))
        seat = seat_with_id(request->room, (uint32_t)id);
    if (seat && !seat->racer.removed)
        return seat;
    refuse(request, "bad-value", key,
           "%s needs the id of a seat, which SCORES shows; HELP %s has the form",
           request->message.verb, request->message.verb);
    return NULL;
}
