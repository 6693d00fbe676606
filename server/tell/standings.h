/* The standings, and each reader's feed of them. A reader gets the first rows of its room's
 * snapshot, and its own row if that is lower. */
#ifndef SERVER_TELL_STANDINGS_H
#define SERVER_TELL_STANDINGS_H

#include "server/state/seat.h"

enum { FEED_ROWS_MAX = 100, FEED_ALL_BOARDS = UINT8_MAX, FEED_EVERY_MAX_MS = 86400000 };

void standings_init(struct standings *standings);

/* A feed may be changed only while it is not subscribed. */
void standings_subscribe(struct session *session);
void standings_unsubscribe(struct session *session);

/* Sends the present standings, whatever the feed. `tag` may be NULL. */
void standings_send(struct session *session, const char *tag);
void standings_send_final(struct session *session, uint64_t ms);
/* Sends them if they are nearly due, since a write is going out anyway. */
void standings_offer(struct session *session);

#endif
