#include "client/model/latency.h"

void latency_sent(struct latency *latency, uint64_t now_ms)
{
    if (!latency->awaited)
        latency->waiting_ms = now_ms;
    latency->awaited++;
    if (!latency->until_timed) {
        latency->until_timed = latency->awaited;
        latency->timed_ms = now_ms;
    }
}

void latency_answered(struct latency *latency, uint64_t now_ms)
{
    if (!latency->awaited)
        return;
    latency->awaited--;
    latency->waiting_ms = now_ms;
    if (!latency->until_timed || --latency->until_timed > 0)
        return;
    latency->round_trip_ms = (uint32_t)(now_ms - latency->timed_ms);
    if (!latency->measured || now_ms >= latency->steadied_ms + 1000) {
        latency->steady_ms = latency->round_trip_ms;
        latency->steadied_ms = now_ms;
    }
    latency->measured = true;
}

uint64_t latency_late_ms(const struct latency *latency)
{
    return latency->awaited ? latency->waiting_ms + LATENCY_SLOW_MS : NEVER;
}

bool latency_is_slow(const struct latency *latency, uint64_t now_ms)
{
    return now_ms >= latency_late_ms(latency) || latency->round_trip_ms > LATENCY_SLOW_MS;
}
