#include "client/model/pulse.h"

void pulse_sent(struct pulse *pulse, uint64_t now_ms)
{
    if (!pulse->awaited)
        pulse->waiting_ms = now_ms;
    pulse->awaited++;
    if (!pulse->until_timed) {
        pulse->until_timed = pulse->awaited;
        pulse->timed_ms = now_ms;
    }
}

void pulse_answered(struct pulse *pulse, uint64_t now_ms)
{
    if (!pulse->awaited)
        return;
    pulse->awaited--;
    pulse->waiting_ms = now_ms;
    if (!pulse->until_timed || --pulse->until_timed > 0)
        return;
    pulse->round_trip_ms = (uint32_t)(now_ms - pulse->timed_ms);
    if (!pulse->measured || now_ms >= pulse->steadied_ms + 1000) {
        pulse->steady_ms = pulse->round_trip_ms;
        pulse->steadied_ms = now_ms;
    }
    pulse->measured = true;
}

uint64_t pulse_late_ms(const struct pulse *pulse)
{
    return pulse->awaited ? pulse->waiting_ms + PULSE_SLOW_MS : NEVER;
}

bool pulse_is_slow(const struct pulse *pulse, uint64_t now_ms)
{
    return now_ms >= pulse_late_ms(pulse) || pulse->round_trip_ms > PULSE_SLOW_MS;
}
