/* The page's address and its QR code, for INVITE. */
#ifndef SERVER_WEB_INVITE_H
#define SERVER_WEB_INVITE_H

#include "server/net/connection.h"
#include "server/net/ip.h"

/* `bound` is where the page's port listens. False if memory ran out. */
bool invite_describe(const union ip *bound, const struct connection *asker, const char *room,
                     struct payload *out);

#endif
