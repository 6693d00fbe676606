/* The orderly ways to end a session. Each makes its seat away at once, so they are not for use
 * inside a broadcast, where session_abort is. */
#ifndef SERVER_FLOW_GOODBYE_H
#define SERVER_FLOW_GOODBYE_H

#include "server/session/session.h"

/* Closes once all that it has been told is written. */
void goodbye_close(struct session *session);
/* The same after a BYE. */
void goodbye_say(struct session *session, const char *code, const char *text);
/* The same with a line in the log, for a session that passed a limit. */
PRINTF_LIKE(3)
void goodbye_expel(struct session *session, const char *code, const char *format, ...);

/* For the driver, once the connection is closed. After this it may free the session. */
void goodbye_finish(struct session *session);

#endif
