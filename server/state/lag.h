/* Whose link is bad. A link is looked at a moment after something was written to it, so a quiet
 * room costs nothing, and a busy one at most a system call a second for each seat. */
#ifndef SERVER_STATE_LAG_H
#define SERVER_STATE_LAG_H

#include "server/state/seat.h"

/* What the system and the client say of the link, whichever is worse. */
struct link_quality lag_measure(struct session *session);
/* For a session that is about to lose its seat. */
void lag_forget(struct session *session);
/* Looks at it now. */
void lag_update(struct session *session);

static inline bool lag_is_marked(const struct seat *seat)
{
    return seat->session && seat->session->lagging;
}

#endif
