/* The libuv loop as the logic's clock: it tells the hub the time, and rings its alarms. */
#ifndef SERVER_SYSTEM_LOOP_H
#define SERVER_SYSTEM_LOOP_H

#include <uv.h>

#include "server/state/hub.h"

struct loop {
    uv_loop_t uv;
    struct hub *hub;
    uv_prepare_t before_wait;
    uv_timer_t wake;
    uint64_t wake_ms; /* what `wake` is set for */
};

/* False if the system has no room for one. */
bool loop_init(struct loop *loop, struct hub *hub);
/* Closes whatever is still open on it; false if that fails. */
bool loop_fini(struct loop *loop);

/* Every callback from libuv begins with this, which tells the logic the time. */
static inline struct hub *loop_enter(uv_loop_t *uv)
{
    struct hub *hub = OWNER(uv, struct loop, uv)->hub;

    hub->alarms.now_ms = uv_now(uv);
    return hub;
}

/* For libuv's reads. Each is dealt with before the next, so all sockets share one buffer. */
void loop_lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer);

#endif
