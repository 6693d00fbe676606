/* Telling a seat what it may do, so that no client has to work that out, and in a sentence that it
 * has gained or lost the host's role. */
#ifndef SERVER_TELL_ROLE_H
#define SERVER_TELL_ROLE_H

#include "server/state/rights.h"

/* Writes MAY, which the session is then taken to have heard. */
void role_describe(struct payload *out, struct session *session);
/* Whatever has changed, to a session that has asked or that is typed at. */
void role_tell_changes(struct session *session);

#endif
