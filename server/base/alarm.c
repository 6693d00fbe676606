#include "server/base/alarm.h"

enum { RINGS_A_TURN = 32 };

/* An alarm's key is its time and then a serial number, so that alarms for one moment ring in the
 * order in which they were set. */
void alarm_set(struct alarms *alarms, struct alarm *alarm, uint64_t when_ms)
{
    if (when_ms < alarms->now_ms)
        when_ms = alarms->now_ms;
    if (when_ms == NEVER)
        tree_remove(&alarms->queue, &alarm->node);
    else if (!alarm_is_set(alarm) || alarm->node.key.major != when_ms)
        tree_put(&alarms->queue, &alarm->node, (struct key){ when_ms, ++alarms->serial });
}

uint64_t alarms_next_ms(const struct alarms *alarms)
{
    const struct node *first = tree_at(&alarms->queue, 0);
    return first ? first->key.major : NEVER;
}

void alarms_ring(struct alarms *alarms)
{
    /* An alarm that is set while these ring waits for the next turn, or one that sets itself again
     * would keep the loop from its sockets. */
    uint64_t last_serial = alarms->serial;

    for (int rung = 0; rung < RINGS_A_TURN; rung++) {
        struct alarm *alarm = OWNER(tree_at(&alarms->queue, 0), struct alarm, node);
        if (!alarm || alarm->node.key.major > alarms->now_ms || alarm->node.key.minor > last_serial)
            return;
        tree_remove(&alarms->queue, &alarm->node);
        alarm->ring(alarm);
    }
}
