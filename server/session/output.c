#include "server/session/output.h"

#include <stdio.h>
#include <string.h>

#include "server/session/session.h"
#include "server/session/trace.h"
#include "server/tell/line_mode.h"

void output_flush(struct hub *hub)
{
    struct output *output = &hub->output;

    if (output->len && output->reader->state == SESSION_OPEN)
        hub->world->write(output->reader, output->bytes, output->len);
    output->reader = NULL;
    output->len = 0;
}

/* Where FRAME_MAX more bytes for this session may go. */
static char *claim(struct session *session)
{
    struct output *output = &session->hub->output;

    if (output->reader != session || output->len + FRAME_MAX > sizeof output->bytes) {
        output_flush(session->hub);
        output->reader = session;
    }
    return output->bytes + output->len;
}

static void put(struct session *session, const char *payload, size_t len)
{
    const struct frame_reader *reader = &session->reader;
    char *at = claim(session);

    if (session->web || session_typed(session))
        memcpy(at, payload, len);
    else
        len = frame_write(at, payload, len);
    /* Until the client shows otherwise it may be PuTTY, which draws a bare LF as a staircase. */
    if (reader->framing != FRAMING_LENGTH && !reader->bare_lf)
        at[len++] = '\r';
    at[len++] = '\n';
    session->hub->output.len += len;
}

void output_standing(struct session *session, const char *payload, size_t len)
{
    if (session->hub->config.trace)
        trace_sent(session, payload, len);
    put(session, payload, len);
}

void output_send(struct session *session, const struct payload *payload)
{
    if (session->owes_board)
        narrate_board(session);
    output_standing(session, payload->text, payload->len);
}

void output_comment(struct session *session, const char *format, ...)
{
    char text[PAYLOAD_MAX - 2], line[PAYLOAD_MAX];

    FORMAT_INTO(text, format);
    put(session, line, (size_t)snprintf(line, sizeof line, "# %s", text));
}

void output_raw(struct session *session, const char *bytes, size_t len)
{
    memcpy(claim(session), bytes, len);
    session->hub->output.len += len;
}

void output_forget(struct session *session)
{
    struct output *output = &session->hub->output;

    tree_remove(&output->backlogs, &session->by_backlog);
    output->backlogs_total -= session->backlog;
    session->backlog = 0;
}

void output_queued(struct session *session, size_t backlog)
{
    struct output *output = &session->hub->output;
    size_t before = session->backlog;

    if (session->state == SESSION_CLOSED || backlog == before)
        return;
    if (backlog > BACKLOG_MAX) {
        session_abort(session, "1 MiB of output was waiting for it");
        return;
    }
    if (backlog < before || !before)
        session->progress_ms = hub_now(session->hub);
    output_forget(session);
    session->backlog = (uint32_t)backlog;
    output->backlogs_total += backlog;
    if (backlog)
        tree_put(&output->backlogs, &session->by_backlog,
                 (struct key){ BACKLOG_MAX - backlog, session->serial });
    session_schedule(session);

    while (output->backlogs_total > BACKLOGS_MAX)
        session_abort(OWNER(tree_at(&output->backlogs, 0), struct session, by_backlog),
                      "it had the most output waiting, of 256 MiB in all");
}
