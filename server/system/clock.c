#include "server/system/clock.h"

#include <signal.h>
#include <stdatomic.h>
#include <time.h>

#include "core/rules.h"
#include "core/util/buffer.h"

enum {
    /* While a deadline is near, the clock is read this often, which bounds what a freeze can add
     * to it. With none near the server sleeps. */
    GLANCE_MS = 500,
    NEAR_MS = 60 * 60 * 1000,
    LATE_MS = 1000,
};

static atomic_bool continued;

/* libuv would tell of the signal only after the timers that the freeze has made due. */
static void on_continue(int number)
{
    (void)number;
    continued = true;
}

static uint64_t busy_ms(void)
{
    struct timespec used = { 0 };

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (uint64_t)used.tv_sec * 1000 + (uint64_t)used.tv_nsec / 1000000;
}

void clock_init(struct clock *clock, uv_loop_t *loop)
{
    struct sigaction action = { .sa_handler = on_continue, .sa_flags = SA_RESTART };

    sigaction(SIGCONT, &action, NULL);
    *clock = (struct clock){ .read_ms = uv_now(loop), .busy_ms = busy_ms(), .due_ms = NEVER };
}

static void catch_up(struct clock *clock, uv_loop_t *loop)
{
    bool was_stopped = atomic_exchange(&continued, false);

    if (was_stopped)
        uv_update_time(loop);

    /* A loop that is late because it had much to do has been running. */
    uint64_t now = uv_now(loop), busy = busy_ms();
    uint64_t worked = MIN(busy - clock->busy_ms, now - clock->read_ms);
    bool late = clock->due_ms != NEVER && now - worked > clock->due_ms + LATE_MS;

    if (was_stopped || late) {
        clock->frozen_ms += now - clock->read_ms - worked;
        clock->due_ms = NEVER;
    }
    clock->read_ms = now;
    clock->busy_ms = busy;
}

uint64_t clock_read(struct clock *clock, uv_loop_t *loop)
{
    if (continued || uv_now(loop) != clock->read_ms)
        catch_up(clock, loop);
    return clock->read_ms - clock->frozen_ms;
}

uint64_t clock_plan_sleep(struct clock *clock, uint64_t next_ms)
{
    uint64_t now = clock->read_ms - clock->frozen_ms;
    uint64_t left = next_ms > now ? next_ms - now : 0;

    if (next_ms == NEVER)
        return clock->due_ms = NEVER;

    uint64_t sleep_ms = left > NEAR_MS ? left - NEAR_MS : MIN(left, GLANCE_MS);
    clock->due_ms = clock->read_ms + sleep_ms;
    return sleep_ms;
}
