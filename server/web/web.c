#include "server/web/web.h"

#include "server/web/invite.h"
#include "server/web/websocket.h"

static bool invite(struct inviter *inviter, struct session *session, const char *room,
                   struct payload *out)
{
    const struct web *web = OWNER(inviter, struct web, inviter);
    return invite_describe(&web->listener.address, connection_of(session), room, out);
}

void web_open(struct web *web, uv_loop_t *loop, const struct options *options)
{
    web->inviter.describe = invite;
    listener_open(&web->listener, loop, &websocket_transport, options->bind, options->web_port);
}
