/* The logic's time: the loop's, less the time in which the server did not run. So a server that
 * was stopped, or a laptop that slept, costs nobody a second of a race or of their grace.
 *
 * A freeze shows as SIGCONT, or as a loop that wakes much later than it asked to. Neither says when
 * it began, so it is taken to have begun when the clock was last read. */
#ifndef SERVER_SYSTEM_CLOCK_H
#define SERVER_SYSTEM_CLOCK_H

#include <stdint.h>
#include <uv.h>

struct clock {
    uint64_t read_ms;   /* the loop's time when it was last read */
    uint64_t busy_ms;   /* and how much processor time the loop had used by then */
    uint64_t due_ms;    /* the loop's time by which it should be read again, or NEVER */
    uint64_t frozen_ms; /* in all */
};

void clock_init(struct clock *clock, uv_loop_t *loop);
uint64_t clock_read(struct clock *clock, uv_loop_t *loop);
/* Before the loop waits: how long it may sleep if the logic next needs it at `next_ms`. Either may
 * be NEVER. */
uint64_t clock_plan_sleep(struct clock *clock, uint64_t next_ms);

#endif
