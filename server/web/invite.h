/* The page's address and its QR code, for INVITE. */
#ifndef SERVER_WEB_INVITE_H
#define SERVER_WEB_INVITE_H

#include "server/session/session.h"

bool invite_describe(struct session *session, const char *room, struct payload *out);

#endif
