/* Turning a session's bytes into commands. A session gets a turn's worth and then waits for the
 * loop to come round, so a flood delays nobody. session.h has the driver's entries. */
#ifndef SERVER_COMMANDS_INPUT_H
#define SERVER_COMMANDS_INPUT_H

#include "server/session/session.h"

static inline bool input_blocked(const struct session *session)
{
    return session->awaits_go || session->backlog > BACKLOG_PAUSE;
}

/* Carries on with what was held during a pause. */
void input_continue(struct session *session);
/* Stops waiting for the rest of a frame. */
void input_give_up(struct session *session);

#endif
