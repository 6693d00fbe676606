/* Telling one session something. Messages gather until tell_done, and then go in one write. */
#ifndef SERVER_TELL_TELL_H
#define SERVER_TELL_TELL_H

#include "server/session/session.h"

void tell(struct session *session, const struct payload *message);
/* A sentence for the person, in a batch of its own. */
PRINTF_LIKE(2) void tell_notice(struct session *session, const char *format, ...);
/* Ends a batch of messages: adds what is due, and writes it all. */
void tell_done(struct session *session);

#endif
