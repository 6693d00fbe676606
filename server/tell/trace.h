/* A line for each message in and out, without secrets: in the log under --trace, and for the host
 * who has asked for MONITOR. A session that nobody follows has no tap, and pays nothing. */
#ifndef SERVER_TELL_TRACE_H
#define SERVER_TELL_TRACE_H

#include "server/session/session.h"

/* Gives the session its tap if anyone follows it. The tap comes off by itself once nobody does. */
void trace_update(struct session *session);
/* Says why a session has ended, and takes its tap off. */
void trace_end(struct session *session);

#endif
