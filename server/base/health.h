/* The figures that STATS gives of how the server is doing, all since it started. */
#ifndef SERVER_BASE_HEALTH_H
#define SERVER_BASE_HEALTH_H

#include "proto/payload.h"

/* How often each of a few things has happened. Starts zeroed. */
struct causes {
    uint64_t total;
    struct cause {
        const char *name;
        uint64_t count;
    } each[32];
};

/* Starts zeroed. */
struct health {
    struct causes refusals, closes;

    /* The driver keeps the rest. */
    uint64_t bytes_in, bytes_out;
    uint64_t longest_turn_us;
    size_t record_bytes_waiting;
    uint32_t records_lost;
    bool disk_failing; /* the last attempt to write a record failed, or the record was lost */
};

/* `name` is a string constant. Returns its number, from 1, which health_cause turns back into it.
 */
uint8_t health_count(struct causes *causes, const char *name);
const char *health_cause(const struct causes *causes, uint8_t number);
/* Adds a field such as `key=quit:3,idle:1`, unless nothing has happened yet. */
void health_describe(const struct causes *causes, const char *key, struct payload *out);

#endif
