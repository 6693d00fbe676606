#include "server/system/loop.h"

#include <signal.h>
#include <unistd.h>

#include "proto/option.h"

static void on_wake(uv_timer_t *timer)
{
    alarms_ring(&loop_enter(timer->loop)->alarms);
}

/* Starting up is no turn, and nor is one in which the server was stopped. */
static void end_turn(struct loop *loop)
{
    struct health *health = &loop->hub->sessions.health;

    if (loop->turn_ns != NEVER && loop->frozen_ms == loop->clock.frozen_ms)
        health->longest_turn_us =
            MAX(health->longest_turn_us, (uv_hrtime() - loop->turn_ns) / 1000);
    loop->turn_ns = 0;
}

/* One timer serves every alarm, and none runs while there is nothing to wait for. */
static void before_wait(uv_prepare_t *prepare)
{
    struct loop *loop = OWNER(prepare, struct loop, before_wait);
    struct hub *hub = loop_enter(prepare->loop);
    uint64_t sleep_ms = clock_plan_sleep(&loop->clock, alarms_next_ms(&hub->alarms));

    if (sleep_ms == NEVER)
        uv_timer_stop(&loop->wake);
    else
        uv_timer_start(&loop->wake, on_wake, sleep_ms, 0);
    end_turn(loop);
}

bool loop_init(struct loop *loop, struct hub *hub)
{
    if (uv_loop_init(&loop->uv) != 0)
        return false;
    loop->hub = hub;
    loop->turn_ns = NEVER;
    clock_init(&loop->clock, &loop->uv);
    uv_timer_init(&loop->uv, &loop->wake);
    uv_prepare_init(&loop->uv, &loop->before_wait);
    uv_prepare_start(&loop->before_wait, before_wait);
    /* It alone must not keep the loop running. */
    uv_unref((uv_handle_t *)&loop->before_wait);
    return true;
}

static void on_abort(int number)
{
    static const char line[] =
        "race2048-server: cannot start the threads that write --records; raise the limit on memory "
        "(ulimit -v) or on processes (ulimit -u), or do without records\n";
    ssize_t written = write(STDERR_FILENO, line, sizeof line - 1);

    (void)number, (void)written;
    _exit(STATUS_FAILED);
}

static void do_nothing(uv_work_t *work)
{
    (void)work;
}

/* libuv starts them for the first job, and aborts without a word if it cannot. */
void loop_start_threads(uv_loop_t *uv)
{
    static uv_work_t first_job;

    signal(SIGABRT, on_abort);
    uv_queue_work(uv, &first_job, do_nothing, NULL);
    signal(SIGABRT, SIG_DFL);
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
