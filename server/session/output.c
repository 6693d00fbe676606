#include "server/session/output.h"

#include <stdio.h>
#include <string.h>

void output_flush(struct sessions *all)
{
    struct output *output = &all->output;

    if (output->len && output->reader->state == SESSION_OPEN) {
        all->io->write(output->reader, output->bytes, output->len);
        if (output->reader->seat)
            session_check_lag_soon(output->reader);
    }
    output->reader = NULL;
    output->len = 0;
}

/* Where FRAME_MAX more bytes for this session may go. */
static char *claim(struct session *session)
{
    struct output *output = &session->all->output;

    if (output->reader != session || output->len + FRAME_MAX > sizeof output->bytes) {
        output_flush(session->all);
        output->reader = session;
    }
    return output->bytes + output->len;
}

/* Until a client shows otherwise it may be PuTTY, which draws a bare LF as a staircase. */
static bool wants_crlf(const struct session *session)
{
    return !session->whole_messages && session->reader.framing != FRAMING_LENGTH &&
           !session->reader.bare_lf;
}

static void put(struct session *session, const char *payload, size_t len)
{
    char *at = claim(session);

    if (session->whole_messages || session_typed(session))
        memcpy(at, payload, len);
    else
        len = frame_write(at, payload, len);
    if (wants_crlf(session))
        at[len++] = '\r';
    at[len++] = '\n';
    session->all->output.len += len;
}

void output_message(struct session *session, const char *payload, size_t len)
{
    if (session->traced)
        session->all->tap(session, &(struct traffic){ WAY_OUT, { payload, len }, NULL });
    put(session, payload, len);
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
    session->all->output.len += len;
}
