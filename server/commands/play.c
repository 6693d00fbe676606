/* A player's part in a race. */
#include "server/commands/handlers.h"

#include "server/flow/racing.h"
#include "server/tell/dealer.h"
#include "server/tell/describe.h"
#include "server/tell/line_mode.h"

enum { DRAWS_A_COMMAND = 4 };

bool command_ready(struct request *request)
{
    struct seat *seat = request->seat;
    bool ready = true;

    if (request->argument && !switch_parse(request->argument, &ready))
        return refuse(request, "bad-value", "on", "write READY, or READY no to take it back");
    seat_set_ready(seat, ready);
    line_mode_prompt_again(request->session);
    return answer_ok(request);
}

/* Whether the state of this player's own board allows it. */
static bool allowed(struct request *request, enum event_kind kind)
{
    const struct room *room = request->room;
    struct event event = { .kind = kind,
                           .racer = &request->seat->racer,
                           .ms = room_clock_ms(room) };
    const char *why = race_forbids(&room->race, &event);

    if (why)
        return refuse(request, "wrong-phase", NULL, "%s", why);
    return true;
}

/* A window is so many more messages, which its reader pays for. */
static bool deal_window(struct request *request)
{
    dealer_deal_window(request->session);
    if (request->session->wants_draws && request->seat && seat_sees_board(request->seat))
        request->cost += request->room->race.rules.ahead / DRAWS_A_COMMAND;
    return true;
}

bool command_draws(struct request *request)
{
    bool on = true;

    if (request->argument && !switch_parse(request->argument, &on))
        return refuse(request, "bad-value", "on", "write DRAWS, or DRAWS off to stop them");
    request->session->wants_draws = on;
    answer_ok(request);
    return deal_window(request);
}

bool command_board(struct request *request)
{
    struct payload board;

    if (!seat_has_board(request->seat))
        return refuse(request, "wrong-phase", NULL, "you have no board yet; it comes with GO");
    if (!seat_sees_board(request->seat))
        return refuse(request, "wrong-phase", NULL, "your board is hidden for now; wait for it");
    describe_board(&board, request->seat);
    answer(request, &board);
    return deal_window(request);
}

bool command_move(struct request *request)
{
    int direction = request->argument ? text_choice(request->argument, direction_words) : -1;
    struct payload board;

    if (direction < 0)
        return refuse(request, "bad-value", "dir", "MOVE takes one of left, right, up and down");
    if (!allowed(request, EVENT_MOVE))
        return false;

    struct turn turn = racing_step(request->seat, EVENT_MOVE, (enum direction)direction);
    describe_board(&board, request->seat);
    payload_word(&board, "dir", direction_words[direction]);
    payload_number(&board, "moved", turn.slide.moved);
    if (turn.slide.moved) {
        payload_number(&board, "gain", turn.slide.gain);
        payload_number(&board, "spawn", (uint64_t)turn.spawn);
    }
    answer(request, &board);
    if (turn.slide.moved)
        dealer_deal_next(request->session);
    return true;
}

bool command_retry(struct request *request)
{
    if (!allowed(request, EVENT_RETRY))
        return false;
    racing_step(request->seat, EVENT_RETRY, 0);
    return command_board(request);
}

bool command_resign(struct request *request)
{
    if (!allowed(request, EVENT_RESIGN))
        return false;
    racing_step(request->seat, EVENT_RESIGN, 0);
    line_mode_prompt_again(request->session);
    return answer_ok(request);
}
