/* Running a room's races. */
#include "server/commands/handlers.h"

#include "proto/settings.h"
#include "server/flow/finish.h"
#include "server/flow/pause.h"
#include "server/flow/phases.h"
#include "server/flow/tally.h"
#include "server/tell/describe.h"
#include "server/tell/tell.h"

bool command_start(struct request *request)
{
    answer_ok(request);
    phases_start(request->room);
    return true;
}

bool command_stop(struct request *request)
{
    answer_ok(request);
    phases_stop(request->room, request->seat);
    return true;
}

bool command_cancel(struct request *request)
{
    if (request->room->phase != PHASE_RACING)
        return command_stop(request);
    answer_ok(request);
    finish_race(request->room, END_CANCELLED);
    return true;
}

bool command_pause(struct request *request)
{
    bool on = true;

    if (request->argument && !switch_parse(request->argument, &on))
        return refuse(request, "bad-value", "on", "write PAUSE, or PAUSE no to go on");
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

/* Another length could end the match that is on. */
unsigned who_may_set(const struct request *request, unsigned usual)
{
    bool in_match = request->room->evening.book.match.races;

    return in_match && message_get(&request->message, "best_of") ? HOST : usual;
}

bool command_set(struct request *request)
{
    struct room *room = request->room;
    uint32_t named = settings_named(&request->message);
    struct option_text remedy;

    if (!named)
        return refuse(request, "bad-value", NULL, "SET needs a setting, as in: SET target=512");

    const char *key = settings_apply(&room->rules, &request->message, &remedy);
    if (key)
        return refuse(request, "bad-value", key, "bad %s: %s", key, remedy.text);
    room->chosen |= named;
    return answer_change(request);
}

bool command_clear(struct request *request)
{
    tally_clear(request->room);
    return answer_change(request);
}
