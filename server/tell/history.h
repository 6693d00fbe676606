/* Telling one reader, who has asked, what has happened so far: the last result, and the tally.
 * These have verbs of their own, since a released program takes WINNER and END for news. */
#ifndef SERVER_TELL_HISTORY_H
#define SERVER_TELL_HISTORY_H

#include "core/scorebook.h"
#include "server/session/session.h"

/* Each returns how many of the top rows it sent. `tag` may be NULL. */

/* RESULT and its PLACE rows. */
size_t history_tell_result(struct session *session, const char *tag);
/* TALLY and its ENTRY rows. */
size_t history_tell_tally(struct session *session, enum scope scope, const char *tag);
/* CSV and its LINE rows, leaving out the first `from` people. */
size_t history_tell_csv(struct session *session, size_t from, const char *tag);

#endif
