/* The comments that make line mode playable by someone who has read nothing. The board and the hint
 * are put off until a batch of messages ends, so that they are the last thing on the screen. */
#ifndef SERVER_TELL_LINE_MODE_H
#define SERVER_TELL_LINE_MODE_H

#include "server/tell/broadcast.h"

/* After a BOARD: it is drawn before any other message but standings. */
static inline void narrate_owe_board(struct session *session)
{
    session->owes_board = session_typed(session);
}

void narrate_board(struct session *session);
/* The board or what to type next, if either is owed. */
void narrate_prompt(struct session *session);
void narrate_result(struct session *session, const struct result *result);

#endif
