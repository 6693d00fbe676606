/* Bytes are run as they are read, straight from the driver's buffer. A session stops when its turn
 * is over or it must wait: for GO, or for its reader to catch up. What is left is then held,
 * reading is switched off, and its one alarm goes on with it later. That alarm also stands for all
 * of a session's deadlines, so on_wake first asks which has passed. */
#include "server/commands/input.h"

#include <stdlib.h>
#include <string.h>

#include "server/commands/gate.h"
#include "server/commands/table.h"
#include "server/flow/goodbye.h"
#include "server/session/output.h"
#include "server/state/lag.h"
#include "server/tell/standings.h"
#include "server/tell/tell.h"
#include "server/tell/trace.h"

static void trace_message(struct session *session, const struct payload *payload)
{
    struct message message;

    message_parse(&message, payload);

    const struct command *command = table_find_command(message.verb);
    struct traffic traffic = { WAY_IN,
                               { payload->text, payload->len },
                               command ? command->verb : NULL };
    session->all->tap(session, &traffic);
}

static void trace_wreck(struct session *session, const struct payload *payload, struct span rest)
{
    struct buffer wreck = { 0 };

    if (frame_recall(&session->reader, payload, &wreck) &&
        buffer_append(&wreck, rest.bytes, rest.len))
        session->all->tap(session,
                          &(struct traffic){ WAY_BROKEN, { wreck.bytes, wreck.len }, NULL });
    buffer_fini(&wreck);
}

/* `rest` is the input after what was read into `payload`. */
static void reject_stream(struct session *session, enum frame_status status,
                          const struct payload *payload, struct span rest)
{
    char expected[80];

    if (session->traced && status != FRAME_NO_MEMORY)
        trace_wreck(session, payload, rest);
    if (status == FRAME_NO_MEMORY) {
        session_abort(session, "out of memory");
    } else if (status == FRAME_TOO_LONG) {
        goodbye_expel(session, "too-long", "A message has at most %d bytes", PAYLOAD_MAX);
    } else {
        frame_explain(&session->reader, payload, expected, sizeof expected);
        goodbye_expel(session, "bad-frame",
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
    /* A person reads the standings, and wants fewer of them than a program does. */
    session->feed.every_ms = session_typed(session) ? 3000 : 100;
    session->feed.rows = session_typed(session) ? 5 : 10;
    session->feed.boards = FEED_ALL_BOARDS;
    if (session_typed(session) && is_http(payload))
        goodbye_expel(session, "http",
                      "This is the game's port, not a web page; ask the host for the page's "
                      "address, or connect with netcat");
}

/* Whole messages are queued, each behind its length, so that they can wait as a stream's can. */
static enum frame_status next_queued_message(struct span *queue, struct payload *payload)
{
    if (!queue->len)
        return FRAME_MORE;
    memcpy(&payload->len, queue->bytes, sizeof payload->len);
    span_skip(queue, sizeof payload->len);
    if (payload->len > PAYLOAD_MAX) {
        payload->len = 0;
        return FRAME_TOO_LONG;
    }
    memcpy(payload->text, queue->bytes, payload->len);
    payload->text[payload->len] = '\0';
    span_skip(queue, payload->len);
    return FRAME_PAYLOAD;
}

static enum frame_status next_frame(struct session *session, struct span *input,
                                    struct payload *payload)
{
    enum frame_status status;

    while ((status = frame_read(&session->reader, input, payload)) == FRAME_TIMING_MARK)
        output_raw(session, TELNET_WONT_TIMING_MARK, strlen(TELNET_WONT_TIMING_MARK));
    if (status == FRAME_MORE && session->input_ended)
        status = frame_read_last(&session->reader, payload);
    return status;
}

/* Returns whether `payload` now holds a message to run. */
static bool next_message(struct session *session, struct span *input, struct payload *payload)
{
    if (session->postponed) {
        *payload = *session->postponed;
        free(session->postponed);
        session->postponed = NULL;
        return true;
    }

    enum frame_status status = session->whole_messages ? next_queued_message(input, payload)
                                                       : next_frame(session, input, payload);
    if (status == FRAME_PAYLOAD && session->traced)
        trace_message(session, payload);
    if (status == FRAME_PAYLOAD && !session->spoke)
        hear_first(session, payload);
    else if (status != FRAME_PAYLOAD && status != FRAME_MORE)
        reject_stream(session, status, payload, *input);
    return status == FRAME_PAYLOAD && session->state == SESSION_OPEN;
}

/* Runs one command. Returns whether `payload` still holds something to run. */
static bool run(struct session *session, struct payload *payload)
{
    struct payload move;
    size_t used = session_typed(session) ? shorthand_move(payload, &move) : 0;
    enum outcome outcome = gate_run(session, used ? &move : payload);

    if (outcome == OUTCOME_POSTPONED)
        return true;
    /* A run of moves such as `wasd` goes on with its next one, unless this one was refused. */
    if (outcome == OUTCOME_REFUSED || !used)
        return false;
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

/* A watcher has nothing more to say anyway, and stays for its feed. */
static void end_input(struct session *session)
{
    if (session->seat && !session->seat->player) {
        seat_set_feed_only(session->seat);
    } else {
        tell_done(session);
        goodbye_close(session);
    }
}

/* Runs commands until `input` is used up, the session must wait, or its turn is over. */
static void take_turn(struct session *session, struct span *input)
{
    struct payload payload;
    bool in_hand = false, drained = false;

    session->all->serving = session;
    for (int count = 0; count < COMMANDS_A_TURN; count++) {
        if (session->state != SESSION_OPEN || session_blocked(session))
            break;
        if (!in_hand && !next_message(session, input, &payload)) {
            drained = true;
            break;
        }
        in_hand = run(session, &payload);
    }
    session->all->serving = NULL;

    if (in_hand && session->state == SESSION_OPEN)
        postpone(session, &payload);
    if (drained && session->input_ended && !session->feed_only && session->state == SESSION_OPEN)
        end_input(session);
    tell_done(session);
}

/* Carries on with what was held while the session had to wait. */
static void take_held_turn(struct session *session)
{
    struct span input = { session->held.bytes, session->held.len };

    take_turn(session, &input);
    buffer_consume(&session->held, session->held.len - input.len);
}

void input_bytes(struct session *session, const char *bytes, size_t len)
{
    struct span input = { bytes, len };

    session_hear(session);
    if (session->state != SESSION_OPEN)
        return;
    if (session->reading)
        take_turn(session, &input);
    if (session->state == SESSION_OPEN && !buffer_append(&session->held, input.bytes, input.len))
        session_abort(session, "out of memory");
    session_schedule(session);
}

bool input_queue(struct buffer *queue, struct span message)
{
    return buffer_append(queue, &message.len, sizeof message.len) &&
           buffer_append(queue, message.bytes, message.len);
}

void input_end(struct session *session)
{
    session->input_ended = true;
    if (session->reading)
        take_held_turn(session);
    session_schedule(session);
}

static void attend_to_seat(struct session *session)
{
    if (session->seat && session_now(session) >= session->lag_check_ms)
        lag_update(session);
    if (session->seat && session_now(session) >= session->feed.due_ms)
        standings_fall_due(session);
}

static void on_wake(struct alarm *alarm)
{
    struct session *session = OWNER(alarm, struct session, wake);
    struct payload rest;

    switch (session_lapse(session)) {
    case LAPSE_OUTPUT:
        session_drop(session, "stalled", session->backlog ? "it had stopped reading" : NULL);
        break;
    case LAPSE_SEAT:
        goodbye_expel(session, "idle", "No seat was taken in time; connect again and JOIN");
        break;
    case LAPSE_SILENCE:
        session_drop(session, "silent", "it fell silent");
        break;
    case LAPSE_QUIET:
        session->probed = true;
        session->all->io->probe(session);
        break;
    case LAPSE_PROBE:
        session_drop(session, "vanished", "it vanished");
        break;
    case LAPSE_FRAME:
        reject_stream(session, frame_read_last(&session->reader, &rest), &rest, (struct span){ 0 });
        break;
    case LAPSE_NONE:
        attend_to_seat(session);
        take_held_turn(session);
        if (session->feed_only && session->state == SESSION_OPEN)
            session->all->io->write(session, "", 0);
        break;
    }
    session_schedule(session);
}

void input_open(struct session *session, struct hub *hub, const char *address, bool whole_messages)
{
    session_init(session, &hub->sessions, address);
    session->wake.ring = on_wake;
    session->whole_messages = whole_messages;
    trace_update(session);
    session_schedule(session);
}

void input_greet(struct session *session)
{
    const struct config *config = session->all->config;
    struct payload hello;

    payload_start(&hello, "HELLO");
    payload_number(&hello, "protocol", PROTOCOL_VERSION);
    payload_text(&hello, "title", config->title);
    payload_number(&hello, "locked", config->password != NULL);
    payload_text(&hello, "help",
                 config->password ? "Type JOIN yourname password=thepassword, or HELP"
                                  : "Type JOIN yourname, or HELP");
    session->greeted = true;
    tell(session, &hello);
    tell_done(session);
    session_schedule(session);
}

void input_make_room(struct hub *hub)
{
    uint32_t records = hub_open_records(hub);
    struct session *surplus = guard_surplus_caller(&hub->sessions, records);

    if (surplus)
        goodbye_expel(surplus, "full", "The server has too many connections; try again later");
    surplus = guard_surplus_goodbye(&hub->sessions, records);
    if (surplus)
        session_abort(surplus, NULL);
}
