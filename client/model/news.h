/* Applying the server's messages to a view. */
#ifndef CLIENT_MODEL_NEWS_H
#define CLIENT_MODEL_NEWS_H

#include "client/model/view.h"

/* Messages, keys and values that it does not know are skipped. */
void view_apply(struct view *view, const struct message *message, uint64_t now_ms);

#endif
