/* A rate limit in one number: the time at which all that was taken will have been earned. */
#ifndef CORE_UTIL_METER_H
#define CORE_UTIL_METER_H

#include <stdbool.h>
#include <stdint.h>

/* Starts zeroed, with its whole burst to give. */
struct meter {
    uint64_t earned_at; /* in thousandths of a unit since the clock began */
};

static inline bool meter_take(struct meter *meter, uint64_t now_ms, uint32_t per_second,
                              uint32_t burst, uint32_t units)
{
    uint64_t now = now_ms * per_second;
    uint64_t owed = (meter->earned_at > now ? meter->earned_at - now : 0) + units * UINT64_C(1000);

    if (owed > burst * UINT64_C(1000))
        return false;
    meter->earned_at = now + owed;
    return true;
}

#endif
