#include "server/base/log.h"

#include <string.h>

#include "server/state/hub.h"

enum { LINES_A_SECOND = 2, LINES_AT_ONCE = 50, SUMMARY_MS = 1000 };

void logbook_summarise(struct hub *hub)
{
    char line[LOG_LINE_MAX];

    alarm_set(&hub->alarms, &hub->logbook.summary, NEVER);
    for (size_t i = 0; i < COUNT_OF(hub->logbook.kinds); i++) {
        struct log_kind *kind = &hub->logbook.kinds[i];
        if (kind->skipped)
            hub->world->log(hub, text_format(line, sizeof line, "%u more lines of the kind \"%s\"",
                                             kind->skipped, kind->name));
        kind->skipped = 0;
    }
}

static void on_summary(struct alarm *alarm)
{
    logbook_summarise(OWNER(alarm, struct hub, logbook.summary));
}

static struct log_kind *find_kind(struct logbook *logbook, const char *name)
{
    struct log_kind *kind = logbook->kinds, *last = kind + COUNT_OF(logbook->kinds) - 1;

    while (kind < last && kind->name && strcmp(kind->name, name) != 0)
        kind++;
    kind->name = name;
    return kind;
}

void hub_log(struct hub *hub, const char *kind_name, const char *format, ...)
{
    struct log_kind *kind = find_kind(&hub->logbook, kind_name);
    char line[LOG_LINE_MAX];

    if (!meter_take(&kind->meter, hub_now(hub), LINES_A_SECOND, LINES_AT_ONCE, 1)) {
        kind->skipped++;
        hub->logbook.summary.ring = on_summary;
        if (!alarm_is_set(&hub->logbook.summary))
            alarm_set(&hub->alarms, &hub->logbook.summary, hub_now(hub) + SUMMARY_MS);
        return;
    }
    FORMAT_INTO(line, format);
    hub->world->log(hub, text_copy(line, sizeof line, line));
}
