/* The page's port: one HTTP request a connection, which gets an embedded file or becomes a
 * WebSocket. A WebSocket is one more transport for a session. Without the libraries for this,
 * absent.c takes the place of the rest of this folder. */
#ifndef SERVER_WEB_WEB_H
#define SERVER_WEB_WEB_H

#include "server/net/connection.h"

struct web {
    struct buffer request;              /* until it is whole */
    struct wslay_event_context *socket; /* after the upgrade */
    struct span input;                  /* what wslay has still to read */
};

/* Gives `world` its invitations; exits if this build has no page. */
void web_provide(struct world *world);

/* NULL if memory ran out. */
struct web *web_new(void);
void web_free(struct web *web);

void web_receive(struct connection *connection, const char *bytes, size_t len);
/* Takes payloads that each end in LF. */
void web_send(struct connection *connection, const char *bytes, size_t len);
void web_goodbye(struct connection *connection);

#endif
