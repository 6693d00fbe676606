#include "server/session/session.h"

#include <stdlib.h>

#include "server/commands/input.h"
#include "server/state/room.h"
#include "server/state/seat.h"
#include "server/tell/line_mode.h"

enum {
    UNSEATED_MS = 120000,
    HTTP_REQUEST_MS = 10000,
    STALL_MS = 30000,
    LINGER_MS = 1000, /* closing with unread input would reset the connection, and lose the BYE */
    OVERDUE_MS = 500, /* for the rest of a frame that seems to have been typed too short */
    PROBE_MS = 5000,  /* nothing is read from a feed, so only a write shows that it has gone */
};

static bool has_work(const struct session *session)
{
    return session->held.len || session->postponed || session->yielded ||
           (session->input_ended && !session->feed_only);
}

static uint64_t seat_deadline(const struct session *session)
{
    if (session->seat)
        return NEVER;
    return session->opened_ms + (session->greeted ? UNSEATED_MS : HTTP_REQUEST_MS);
}

static uint64_t output_deadline(const struct session *session)
{
    if (session->backlog && !session->hub->stopping)
        return session->progress_ms + STALL_MS;
    return session->state == SESSION_CLOSING ? session->progress_ms + LINGER_MS : NEVER;
}

static uint64_t frame_deadline(const struct session *session)
{
    bool overdue = session->reading && frame_overdue(&session->reader);
    return overdue ? session->heard_ms + OVERDUE_MS : NEVER;
}

void session_schedule(struct session *session)
{
    struct hub *hub = session->hub;
    bool open = session->state == SESSION_OPEN;
    bool reading = !open || !(has_work(session) || input_blocked(session));
    uint64_t when = output_deadline(session);

    if (session->state == SESSION_CLOSED)
        return;
    if (reading != session->reading)
        hub->world->read(session, session->reading = reading);
    if (open)
        when = MIN(MIN(when, seat_deadline(session)), frame_deadline(session));
    if (open && session->feed_only)
        when = MIN(when, hub_now(hub) + PROBE_MS);
    if (open && has_work(session) && !input_blocked(session))
        when = hub_now(hub);
    alarm_set(&hub->alarms, &session->wake, when);
}

static void on_wake(struct alarm *alarm)
{
    struct session *session = OWNER(alarm, struct session, wake);
    uint64_t now = hub_now(session->hub);

    if (now >= output_deadline(session))
        session_abort(session, session->backlog ? "it had stopped reading" : NULL);
    else if (now >= seat_deadline(session) && session->state == SESSION_OPEN)
        session_expel(session, "idle", "No seat was taken in time; connect again and JOIN");
    else if (now >= frame_deadline(session) && session->state == SESSION_OPEN)
        input_give_up(session);
    else if (session->feed_only && session->state == SESSION_OPEN)
        session->hub->world->write(session, "", 0);
    else
        input_continue(session);
    session_schedule(session);
}

void session_open(struct session *session, struct hub *hub, const char *address, bool web)
{
    *session = (struct session){
        .hub = hub,
        .reader.framing = web ? FRAMING_LENGTH : FRAMING_UNKNOWN,
        .web = web,
        .wake.ring = on_wake,
        .serial = ++hub->serial,
        .opened_ms = hub_now(hub),
    };
    text_copy(session->address, sizeof session->address, address);
    list_append(&hub->unseated, &session->place);
    hub->connections++;
    if (!web)
        session_greet(session);
    session_schedule(session);
    guard_files(hub);
}

void session_greet(struct session *session)
{
    const struct config *config = &session->hub->config;
    struct payload hello;

    payload_start(&hello, "HELLO");
    payload_number(&hello, "protocol", PROTOCOL_VERSION);
    payload_text(&hello, "title", config->title);
    payload_number(&hello, "locked", config->password != NULL);
    payload_text(&hello, "help",
                 config->password ? "Type JOIN yourname password=thepassword, or HELP"
                                  : "Type JOIN yourname, or HELP");
    session->greeted = true;
    output_send(session, &hello);
    output_flush(session->hub);
}

void session_finish(struct session *session)
{
    if (session == session->hub->serving)
        return;
    if (session->seat && session->state == SESSION_OPEN) {
        standings_offer(session);
        if (session_typed(session))
            narrate_prompt(session);
    }
    output_flush(session->hub);
}

static void leave_seat(struct session *session)
{
    struct seat *seat = session->seat;

    if (!seat)
        return;
    hub_log(session->hub, "away", "%s: %s is away", seat->room->name, seat->racer.name);
    seat_detach(seat);
    room_review(seat->room);
}

void session_close(struct session *session)
{
    struct hub *hub = session->hub;

    output_flush(hub);
    if (session->state == SESSION_OPEN) {
        session->state = SESSION_CLOSING;
        session->progress_ms = hub_now(hub);
        hub->connections--;
        hub->closing_connections++;
        hub->world->shut(session);
    }
    leave_seat(session);
    if (session->state == SESSION_CLOSING)
        list_append(&hub->closing, &session->place);
    session_schedule(session);
}

void session_bye(struct session *session, const char *code, const char *text)
{
    struct payload bye;

    payload_start(&bye, "BYE");
    payload_word(&bye, "code", code);
    payload_text(&bye, "text", text);
    output_send(session, &bye);
    session_close(session);
}

void session_expel(struct session *session, const char *code, const char *format, ...)
{
    char text[LOG_LINE_MAX];

    FORMAT_INTO(text, format);
    hub_log(session->hub, code, "%s is closed (%s): %s", session->address, code, text);
    session_bye(session, code, text);
}

/* This may happen in the middle of a broadcast, so the seat is left for session_fini. */
void session_abort(struct session *session, const char *why)
{
    struct hub *hub = session->hub;

    if (session->state == SESSION_CLOSED)
        return;
    if (why)
        hub_log(hub, "dropped", "%s is dropped: %s", session->address, why);
    if (session->state == SESSION_OPEN)
        hub->connections--;
    else
        hub->closing_connections--;
    session->state = SESSION_CLOSED;
    if (!session->seat)
        list_remove(&session->place);
    alarm_set(&hub->alarms, &session->wake, NEVER);
    output_forget(session);
    hub->world->close(session);
}

void session_fini(struct session *session)
{
    leave_seat(session);
    output_flush(session->hub); /* which then names no reader */
    frame_reader_fini(&session->reader);
    buffer_fini(&session->held);
    free(session->postponed);
}
