/* The libuv loop as the logic's clock: it tells the hub the time, and rings its alarms. */
#ifndef SERVER_SYSTEM_LOOP_H
#define SERVER_SYSTEM_LOOP_H

#include <uv.h>

#include "server/state/hub.h"
#include "server/system/clock.h"

struct loop {
    uv_loop_t uv;
    struct hub *hub;
    uv_prepare_t before_wait;
    uv_timer_t wake;
    struct clock clock;
    uint64_t turn_ns; /* when this turn began: 0 while it waits, and NEVER before the first wait */
    uint64_t frozen_ms; /* the clock's, at that time */
};

/* False if the system has no room for one. */
bool loop_init(struct loop *loop, struct hub *hub);
/* For work on files. Exits with an explanation if the system has no room for them. */
void loop_start_threads(uv_loop_t *uv);
/* Closes whatever is still open on it; false if that fails. */
bool loop_fini(struct loop *loop);

/* An errno in libuv's words, which are a string constant, and which any thread may ask for. */
static inline const char *error_text(int error)
{
    return uv_strerror(uv_translate_sys_error(error));
}

/* Every callback from libuv begins with this, which tells the logic the time. */
static inline struct hub *loop_enter(uv_loop_t *uv)
{
    struct loop *loop = OWNER(uv, struct loop, uv);

    loop->hub->alarms.now_ms = clock_read(&loop->clock, uv);
    if (!loop->turn_ns) {
        loop->turn_ns = uv_hrtime();
        loop->frozen_ms = loop->clock.frozen_ms;
    }
    return loop->hub;
}

#endif
