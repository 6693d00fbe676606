#include "server/flow/goodbye.h"

#include "server/flow/seating.h"
#include "server/session/output.h"
#include "server/tell/tell.h"
#include "server/tell/trace.h"

static void go_away(struct session *session)
{
    struct seat *seat = session->seat;

    if (!seat)
        return;
    log_write(session->all->log, "away", "%s: %s is away", seat->room->name, seat->racer.name);
    seating_detach(seat);
}

void goodbye_close(struct session *session)
{
    output_flush(session->all);
    session_shut(session);
    trace_end(session);
    go_away(session);
    /* Either write may have found the peer gone, and closed the session already. */
    if (session->state == SESSION_CLOSING)
        list_append(&session->all->closing, &session->place);
    session_schedule(session);
}

void goodbye_say(struct session *session, const char *code, const char *text)
{
    struct payload bye;

    payload_start(&bye, "BYE");
    payload_word(&bye, "code", code);
    payload_text(&bye, "text", text);
    session_note_end(session, code);
    tell(session, &bye);
    goodbye_close(session);
}

void goodbye_expel(struct session *session, const char *code, const char *format, ...)
{
    char text[LOG_LINE_MAX];

    FORMAT_INTO(text, format);
    log_write(session->all->log, code, "%s is closed (%s): %s", session_address(session).text, code,
              text);
    goodbye_say(session, code, text);
}

void goodbye_finish(struct session *session)
{
    trace_end(session);
    go_away(session);
    /* The shared buffer must not go on naming a session that is about to be freed. */
    output_flush(session->all);
    session_fini(session);
}
