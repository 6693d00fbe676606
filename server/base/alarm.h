/* Every deadline of the logic, in one queue. The logic never reads a clock: whoever drives it asks
 * for the next deadline and calls alarms_ring when that has come. */
#ifndef SERVER_BASE_ALARM_H
#define SERVER_BASE_ALARM_H

#include "core/rules.h"
#include "core/util/tree.h"

struct alarm {
    struct node node;
    void (*ring)(struct alarm *alarm);
};

struct alarms {
    struct tree queue;
    uint64_t serial;
    uint64_t now_ms; /* the driver sets this before each call into the logic */
};

/* NEVER cancels. A time that has passed means the next turn of the loop, not this one. */
void alarm_set(struct alarms *alarms, struct alarm *alarm, uint64_t when_ms);
uint64_t alarms_next_ms(const struct alarms *alarms);
/* Rings some of the alarms that are due, few enough that waiting moves are not held up. */
void alarms_ring(struct alarms *alarms);

static inline bool alarm_is_set(const struct alarm *alarm)
{
    return node_in_tree(&alarm->node);
}

/* Whether its time has come, although it may not have been rung yet. */
static inline bool alarm_is_due(const struct alarms *alarms, const struct alarm *alarm)
{
    return alarm_is_set(alarm) && alarm->node.key.major <= alarms->now_ms;
}

#endif
