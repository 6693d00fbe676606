/* Putting messages on a session's wire, in its framing. All sessions share one buffer, which is
 * written when it fills or another session needs it: one write carries all the answers to one read,
 * and an idle session holds nothing. The layers above send through tell/tell.h. */
#ifndef SERVER_SESSION_OUTPUT_H
#define SERVER_SESSION_OUTPUT_H

#include "server/session/session.h"

void output_message(struct session *session, const char *payload, size_t len);
/* A line that begins with `# `, for a person. */
PRINTF_LIKE(2) void output_comment(struct session *session, const char *format, ...);
/* A few bytes that are no message. */
void output_raw(struct session *session, const char *bytes, size_t len);
void output_flush(struct sessions *all);

#endif
