#include "server/commands/input.h"

#include <stdlib.h>
#include <string.h>

#include "server/commands/shorthand.h"
#include "server/commands/table.h"
#include "server/state/seat.h"

enum { COMMANDS_A_TURN = 64 };

static void reject_stream(struct session *session, enum frame_status status,
                          const struct payload *payload)
{
    char expected[80];

    if (status == FRAME_NO_MEMORY) {
        session_abort(session, "out of memory");
    } else if (status == FRAME_TOO_LONG) {
        session_expel(session, "too-long", "A message has at most %d bytes", PAYLOAD_MAX);
    } else {
        frame_explain(&session->reader, payload, expected, sizeof expected);
        session_expel(session, "bad-frame",
                      "%s. A frame is a length in bytes, a space and the message, as in: 8 JOIN "
                      "ada. To type by hand, connect again and leave the length out",
                      expected);
    }
}

/* A web page can make a browser post lines of its choice to this port. */
static bool is_http(const struct payload *line)
{
    const char *path = strchr(line->text, ' ');
    const char *version = path ? strchr(path + 1, ' ') : NULL;
    return version && strncmp(version, " HTTP/", 6) == 0;
}

static void hear_first(struct session *session, const struct payload *payload)
{
    session->spoke = true;
    feed_init(&session->feed, session_typed(session));
    if (session_typed(session) && is_http(payload))
        session_expel(session, "http",
                      "This is the game's port, not a web page; ask the host for the page's "
                      "address, or connect with netcat");
}

/* Returns whether `payload` now holds a message to run. */
static bool next_message(struct session *session, struct span *input, struct payload *payload)
{
    enum frame_status status;

    if (session->postponed) {
        *payload = *session->postponed;
        free(session->postponed);
        session->postponed = NULL;
        return true;
    }
    while ((status = frame_read(&session->reader, input, payload)) == FRAME_TIMING_MARK)
        output_raw(session, TELNET_WONT_TIMING_MARK, strlen(TELNET_WONT_TIMING_MARK));
    if (status == FRAME_MORE && session->input_ended)
        status = frame_read_last(&session->reader, payload);

    if (status == FRAME_PAYLOAD && !session->spoke)
        hear_first(session, payload);
    else if (status != FRAME_PAYLOAD && status != FRAME_MORE)
        reject_stream(session, status, payload);
    return status == FRAME_PAYLOAD && session->state == SESSION_OPEN;
}

/* Runs one command. Returns whether `payload` still holds something to run. */
static bool run(struct session *session, struct payload *payload)
{
    struct payload move;
    size_t used = session_typed(session) ? shorthand_move(payload, &move) : 0;
    enum outcome outcome = command_run(session, used ? &move : payload);

    if (outcome != OUTCOME_DONE || !used)
        return outcome == OUTCOME_POSTPONED;
    payload->len -= used;
    memmove(payload->text, payload->text + used, payload->len + 1);
    return payload->len > 0;
}

static void postpone(struct session *session, const struct payload *payload)
{
    session->postponed = malloc(sizeof *payload);
    if (session->postponed)
        *session->postponed = *payload;
    else
        session_abort(session, "out of memory");
}

static void end_input(struct session *session)
{
    if (session->seat && !session->seat->player) {
        session->feed_only = true;
        seat_review(session->seat);
    } else {
        session_finish(session);
        session_close(session);
    }
}

static void take_turn(struct session *session, struct span *input)
{
    struct payload payload;
    bool in_hand = false, drained = false;

    session->hub->serving = session;
    for (int left = COMMANDS_A_TURN; session->state == SESSION_OPEN && !drained; left--) {
        if (left == 0 || input_blocked(session))
            break;
        drained = !in_hand && !next_message(session, input, &payload);
        in_hand = !drained && run(session, &payload);
    }
    session->hub->serving = NULL;

    if (in_hand && session->state == SESSION_OPEN)
        postpone(session, &payload);
    if (drained && session->input_ended && session->state == SESSION_OPEN)
        end_input(session);
    session_finish(session);
}

void session_input(struct session *session, const char *bytes, size_t len)
{
    struct span input = { bytes, len };

    if (session->state != SESSION_OPEN)
        return;
    session->heard_ms = hub_now(session->hub);
    /* A WebSocket's read may hold several messages, so input can still come during a pause. */
    if (session->reading)
        take_turn(session, &input);
    if (session->state == SESSION_OPEN && !buffer_append(&session->held, input.bytes, input.len))
        session_abort(session, "out of memory");
    session_schedule(session);
}

void session_yield(struct session *session)
{
    session->yielded = true;
    session_schedule(session);
}

void session_input_ended(struct session *session)
{
    session->input_ended = true;
    if (session->reading)
        input_continue(session);
    session_schedule(session);
}

void input_continue(struct session *session)
{
    struct span input = { session->held.bytes, session->held.len };

    session->yielded = false;
    take_turn(session, &input);
    buffer_consume(&session->held, session->held.len - input.len);
}

void input_give_up(struct session *session)
{
    struct payload payload;
    reject_stream(session, frame_read_last(&session->reader, &payload), &payload);
}
