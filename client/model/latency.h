/* How quickly the server answers moves and pings. Answers come in order, so it is enough to time
 * one command at a time and to count the answers until its own. */
#ifndef CLIENT_MODEL_LATENCY_H
#define CLIENT_MODEL_LATENCY_H

#include "core/rules.h"

enum { LATENCY_SLOW_MS = 300 };

/* Starts zeroed, for each connection. */
struct latency {
    bool measured;
    uint32_t round_trip_ms; /* the last one measured */
    uint32_t steady_ms;     /* the same, but changed only once a second, so that it can be read */
    uint64_t steadied_ms;

    uint32_t awaited;     /* answers */
    uint64_t waiting_ms;  /* since when: the last answer, or a command after all were answered */
    uint32_t until_timed; /* answers up to the timed command's; 0 if none is being timed */
    uint64_t timed_ms;    /* when that was sent */
};

void latency_sent(struct latency *latency, uint64_t now_ms);
void latency_answered(struct latency *latency, uint64_t now_ms);
/* When the answer that is awaited will be late; NEVER if there is none. */
uint64_t latency_late_ms(const struct latency *latency);
/* Whether an answer is late now, or the last round trip was long. */
bool latency_is_slow(const struct latency *latency, uint64_t now_ms);

#endif
