#include "server/system/loop.h"

static void on_wake(uv_timer_t *timer)
{
    struct hub *hub = loop_enter(timer->loop);

    OWNER(timer, struct loop, wake)->wake_ms = NEVER;
    alarms_ring(&hub->alarms);
}

/* One timer serves every alarm, and none runs while there is nothing to wait for. */
static void before_wait(uv_prepare_t *prepare)
{
    struct loop *loop = OWNER(prepare, struct loop, before_wait);
    struct hub *hub = loop_enter(prepare->loop);
    uint64_t next_ms = alarms_next_ms(&hub->alarms), now = hub_now(hub);

    if (next_ms == NEVER)
        uv_timer_stop(&loop->wake);
    else if (next_ms != loop->wake_ms)
        uv_timer_start(&loop->wake, on_wake, next_ms > now ? next_ms - now : 0, 0);
    loop->wake_ms = next_ms;
}

bool loop_init(struct loop *loop, struct hub *hub)
{
    if (uv_loop_init(&loop->uv) != 0)
        return false;
    loop->hub = hub;
    loop->wake_ms = NEVER;
    uv_timer_init(&loop->uv, &loop->wake);
    uv_prepare_init(&loop->uv, &loop->before_wait);
    uv_prepare_start(&loop->before_wait, before_wait);
    /* It alone must not keep the loop running. */
    uv_unref((uv_handle_t *)&loop->before_wait);
    return true;
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

bool loop_fini(struct loop *loop)
{
    uv_walk(&loop->uv, close_handle, NULL);
    uv_run(&loop->uv, UV_RUN_DEFAULT);
    return uv_loop_close(&loop->uv) == 0;
}

void loop_lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    static char bytes[READ_BYTES];

    (void)handle;
    (void)suggested;
    *buffer = uv_buf_init(bytes, sizeof bytes);
}
