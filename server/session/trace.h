/* --trace: every message in and out, with secrets masked. A mistyped message may hold a password
 * anywhere, so what came in is shown only as far as it was understood. */
#ifndef SERVER_SESSION_TRACE_H
#define SERVER_SESSION_TRACE_H

#include "proto/message.h"
#include "server/session/session.h"

/* `keys` are those that the command takes, the one for bare words first; NULL for an unknown verb.
 */
void trace_received(struct session *session, const struct message *message,
                    const char *const *keys);
void trace_sent(struct session *session, const char *payload, size_t len);

#endif
