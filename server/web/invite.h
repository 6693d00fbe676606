/* The ways in that INVITE gives: the page's address, its QR code, the projector's address and the
 * line that fetches a terminal client. */
#ifndef SERVER_WEB_INVITE_H
#define SERVER_WEB_INVITE_H

#include "server/net/public_address.h"
#include "server/web/site.h"

/* With the longest room name, the code is then at most 41 modules wide, and all fits a payload. */
enum { INVITE_URL_MAX = 95 };

/* The hub's inviter, and what it makes an invitation from. */
struct invite_source {
    struct inviter inviter;
    const struct site *site;
    struct public_address *public_address;
    uint16_t port; /* the page's */
};

bool invite_fits(const struct url *page);

/* For the source's `inviter`. */
bool invite_describe(struct inviter *inviter, struct session *session, const char *room,
                     struct payload *out);

#endif
