/* The standings, and each reader's feed of them. A reader gets the first rows of its room's
 * snapshot, and its own row if that is lower. */
#ifndef SERVER_TELL_STANDINGS_H
#define SERVER_TELL_STANDINGS_H

#include "server/state/seat.h"

enum { FEED_ROWS_MAX = 100, FEED_ALL_BOARDS = UINT8_MAX, FEED_EVERY_MAX_MS = 86400000 };

/* Sends the present standings, whatever the feed. `tag` may be NULL. */
void standings_send(struct session *session, const char *tag);
void standings_send_final(struct session *session, uint64_t ms);
/* Sends them if they are nearly due, since a write is going out anyway. */
void standings_offer(struct session *session);
/* Call when the feed's `due_ms` has come, and then tell_done. */
void standings_fall_due(struct session *session);

#endif
