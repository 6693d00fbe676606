/* --trace: every message in and out, with secrets masked. A mistyped message may hold a password
 * anywhere, so what came in is shown only as far as it was understood. */
#ifndef SERVER_SESSION_TRACE_H
#define SERVER_SESSION_TRACE_H

#include "server/commands/table.h"

/* `command` is NULL if the verb is unknown. */
void trace_received(struct session *session, const struct message *message,
                    const struct command *command);
void trace_sent(struct session *session, const char *payload, size_t len);

#endif
