/* Telling one reader, who has asked, what has happened so far: the last result, and the tally.
 * These have verbs of their own, since a released program takes WINNER and END for news. */
#ifndef SERVER_TELL_HISTORY_H
#define SERVER_TELL_HISTORY_H

#include "server/session/session.h"

/* RESULT and its PLACE rows. `tag` may be NULL. */
void history_tell_result(struct session *session, const char *tag);
/* TALLY and its ENTRY rows. */
void history_tell_tally(struct session *session, const char *tag);

#endif
