#include "server/tell/tell.h"

#include "server/session/output.h"
#include "server/tell/line_mode.h"
#include "server/tell/role.h"
#include "server/tell/standings.h"

void tell(struct session *session, const struct payload *message)
{
    line_mode_before_message(session);
    output_message(session, message->text, message->len);
    line_mode_after_message(session, message);
}

void tell_notice(struct session *session, const char *format, ...)
{
    struct payload notice;
    char text[LOG_LINE_MAX];

    FORMAT_INTO(text, format);
    payload_start(&notice, "NOTICE");
    payload_text(&notice, "text", text_copy(text, sizeof text, text));
    tell(session, &notice);
    tell_done(session);
}

void tell_done(struct session *session)
{
    /* The batch of the session whose commands are running ends with its turn. */
    if (session == session->all->serving)
        return;
    if (session->seat && session->state == SESSION_OPEN) {
        role_tell_changes(session);
        standings_offer(session);
        line_mode_prompt(session);
    }
    output_flush(session->all);
}
