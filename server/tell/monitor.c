#include "server/tell/monitor.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "server/session/output.h"

enum {
    /* Together well under BACKLOG_PAUSE, so the host's own commands never wait for the trace. */
    BATCH_BYTES = 16 * 1024,
    BEHIND_BYTES = 16 * 1024,
    /* A line takes microseconds to mask, and a broadcast to a crowd makes thousands at once. */
    LINES_A_SECOND = 10000,
    LINES_AT_ONCE = 2000,
    GAP_MS = 250,
};

struct monitor {
    struct seat *host;
    uint32_t id;         /* of the seat that it follows; 0 for all */
    struct buffer lines; /* each with its NUL */
    uint64_t missed;
    struct meter meter;
    struct alarm due;
};

static bool is_behind(const struct monitor *monitor)
{
    return monitor->host->session->backlog > BEHIND_BYTES;
}

/* Into the shared buffer, which whoever calls this sees flushed. */
static void hand_over(struct monitor *monitor)
{
    struct session *session = monitor->host->session;
    struct buffer *lines = &monitor->lines;

    for (size_t at = 0; at < lines->len; at += strlen(lines->bytes + at) + 1)
        output_comment(session, "%s", lines->bytes + at);
    buffer_fini(lines);
}

static void on_due(struct alarm *alarm)
{
    struct monitor *monitor = OWNER(alarm, struct monitor, due);
    struct hub *hub = monitor->host->room->hub;

    hand_over(monitor);
    if (monitor->missed && is_behind(monitor)) {
        alarm_set(&hub->alarms, alarm, hub_now(hub) + GAP_MS);
    } else if (monitor->missed) {
        output_comment(monitor->host->session, "%" PRIu64 " lines were missed here.",
                       monitor->missed);
        monitor->missed = 0;
    }
    output_flush(&hub->sessions);
}

bool monitor_start(struct seat *host, uint32_t id)
{
    struct room *room = host->room;

    if (room->monitor)
        monitor_stop(room->monitor->host);
    room->monitor = malloc(sizeof *room->monitor);
    if (room->monitor)
        *room->monitor = (struct monitor){ .host = host, .id = id, .due.ring = on_due };
    return room->monitor != NULL;
}

void monitor_stop(struct seat *seat)
{
    struct room *room = seat->room;
    struct monitor *monitor = room->monitor;

    if (!monitor || monitor->host != seat)
        return;
    hand_over(monitor);
    alarm_set(&room->hub->alarms, &monitor->due, NEVER);
    free(monitor);
    room->monitor = NULL;
}

static bool has_room_for_a_line(struct monitor *monitor)
{
    struct hub *hub = monitor->host->room->hub;

    /* Once one is missed, so are all for a moment, so that the trace has few gaps and not many. */
    if (!monitor->missed && !is_behind(monitor) &&
        meter_take(&monitor->meter, hub_now(hub), LINES_A_SECOND, LINES_AT_ONCE, 1)) {
        if (!alarm_is_set(&monitor->due))
            alarm_set(&hub->alarms, &monitor->due, hub_now(hub));
        return true;
    }
    if (monitor->missed++ == 0)
        alarm_set(&hub->alarms, &monitor->due, hub_now(hub) + GAP_MS);
    return false;
}

const struct seat *monitor_reader(const struct seat *seat, bool standings)
{
    struct room *room = seat->room;
    struct monitor *monitor = room->monitor;

    if (!monitor)
        return NULL;

    /* Everyone is told of a new host, so this is reached soon after there is one. */
    struct seat *host = monitor->host;
    if (host_role_of(host) != ROLE_HOST) {
        monitor_stop(host);
        output_comment(host->session, "MONITOR is off, as you are no longer the host.");
        output_flush(&room->hub->sessions);
        return NULL;
    }
    /* The host's own messages need no line, only their place among the others. */
    if (seat == host) {
        hand_over(monitor);
        return NULL;
    }
    /* A whole room's standings would be most of the trace, and the host has them already. */
    bool wanted = monitor->id ? seat->racer.id == monitor->id : !standings;
    return wanted && has_room_for_a_line(monitor) ? host : NULL;
}

void monitor_add(struct room *room, const char *line)
{
    struct monitor *monitor = room->monitor;
    struct hub *hub = room->hub;
    uint64_t ms = hub_now(hub) - hub->started_ms;
    char timed[PAYLOAD_MAX];

    snprintf(timed, sizeof timed, "%" PRIu64 ".%03" PRIu64 " %s", ms / 1000, ms % 1000, line);
    if (!buffer_append(&monitor->lines, timed, strlen(timed) + 1))
        monitor->missed++;
    if (monitor->lines.len > BATCH_BYTES) {
        hand_over(monitor);
        output_flush(&hub->sessions);
    }
}
