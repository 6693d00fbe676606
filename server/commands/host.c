#include "server/commands/host.h"

#include "proto/settings.h"
#include "server/commands/rights.h"
#include "server/flow/finish.h"
#include "server/flow/pause.h"
#include "server/flow/phases.h"
#include "server/flow/tally.h"
#include "server/tell/describe.h"
#include "server/tell/tell.h"

bool command_start(struct request *request)
{
    struct room *room = request->room;
    bool most_are_ready = 2 * room->count[COUNT_READY] > room->count[COUNT_PLAYERS];
    bool for_host = rights_may_act_for_host(request) && request->seat->ready && most_are_ready;

    if (!for_host && !rights_is_host(request, ", or a ready player once most are; type READY"))
        return false;
    if (!rights_in_lobby(request))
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
                     room_now(room) >= room->moved_ms + room->hub->config.grace_ms;
    bool for_host = rights_may_act_for_host(request) && abandoned && !seat_host_stands_in(room);

    if (!for_host &&
        !rights_is_true_host(request, ", or a player once nobody has moved for a while"))
        return false;
    if (room->phase == PHASE_LOBBY)
        return refuse(request, "wrong-phase", NULL, "no race is on; START begins one");
    answer_ok(request);
    phases_stop(room, request->seat);
    return true;
}

bool command_cancel(struct request *request)
{
    struct room *room = request->room;

    if (!rights_is_true_host(request, ""))
        return false;
    if (room->phase == PHASE_LOBBY)
        return refuse(request, "wrong-phase", NULL, "no race is on; START begins one");
    if (room->phase == PHASE_RACING && room->race.winner)
        return refuse(request, "wrong-phase", NULL, "the race has been won; STOP ends it now");
    answer_ok(request);
    if (room->phase == PHASE_RACING)
        finish_race(room, END_CANCELLED);
    else
        phases_stop(room, request->seat);
    return true;
}

bool command_pause(struct request *request)
{
    bool on = true;

    if (!rights_is_host(request, ""))
        return false;
    if (request->argument && !switch_parse(request->argument, &on))
        return refuse(request, "bad-value", "on", "write PAUSE, or PAUSE no to go on");
    if (request->room->phase != PHASE_RACING)
        return refuse(request, "wrong-phase", NULL,
                      "no race is on to pause; STOP calls a countdown off");
    answer_ok(request);
    if (on)
        pause_begin(request->room);
    else
        pause_count_down(request->room);
    return true;
}

/* The one who made a change sees it at once, even where the others hear of it a moment later. */
static bool answer_change(struct request *request)
{
    struct payload description;

    answer_ok(request);
    if (!phases_rules_changed(request->room)) {
        describe_room(&description, request->room);
        tell(request->session, &description);
    }
    return true;
}

bool command_set(struct request *request)
{
    struct room *room = request->room;
    uint32_t named = settings_named(&request->message);
    struct option_text remedy;

    if (!rights_is_host(request, "") || !rights_in_lobby(request))
        return false;
    if (!named)
        return refuse(request, "bad-value", NULL, "SET needs a setting, as in: SET target=512");
    /* A race that is no part of a match would end the one that is on. */
    if (named & settings_bit("best_of") && room->evening.book.match.races &&
        !rights_is_true_host(request, ""))
        return false;

    const char *key = settings_apply(&room->rules, &request->message, &remedy);
    if (key)
        return refuse(request, "bad-value", key, "bad %s: %s", key, remedy.text);
    room->chosen |= named;
    return answer_change(request);
}

bool command_clear(struct request *request)
{
    if (!rights_is_true_host(request, "") || !rights_in_lobby(request))
        return false;
    tally_clear(request->room);
    return answer_change(request);
}
