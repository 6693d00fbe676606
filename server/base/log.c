#include "server/base/log.h"

#include <string.h>

enum { LINES_A_SECOND = 2, LINES_AT_ONCE = 50, SUMMARY_MS = 1000 };

void log_summarise(struct log *log)
{
    char line[LOG_LINE_MAX];

    alarm_set(log->alarms, &log->summary, NEVER);
    for (size_t i = 0; i < COUNT_OF(log->kinds); i++) {
        struct log_kind *kind = &log->kinds[i];
        if (!kind->skipped)
            continue;
        text_format(line, sizeof line, "%u more lines of the kind \"%s\"", kind->skipped,
                    kind->name);
        log->io->log(line);
        kind->skipped = 0;
    }
}

static void on_summary(struct alarm *alarm)
{
    log_summarise(OWNER(alarm, struct log, summary));
}

void log_init(struct log *log, const struct io *io, struct alarms *alarms)
{
    *log = (struct log){ .io = io, .alarms = alarms, .summary.ring = on_summary };
}

/* Should there ever be more kinds than places, the rest share the last place. */
static struct log_kind *find_kind(struct log *log, const char *name)
{
    struct log_kind *kind = log->kinds, *last = kind + COUNT_OF(log->kinds) - 1;

    while (kind < last && kind->name && strcmp(kind->name, name) != 0)
        kind++;
    kind->name = name;
    return kind;
}

void log_write(struct log *log, const char *kind_name, const char *format, ...)
{
    struct log_kind *kind = find_kind(log, kind_name);
    uint64_t now = log->alarms->now_ms;
    char line[LOG_LINE_MAX];

    if (!meter_take(&kind->meter, now, LINES_A_SECOND, LINES_AT_ONCE, 1)) {
        kind->skipped++;
        if (!alarm_is_set(&log->summary))
            alarm_set(log->alarms, &log->summary, now + SUMMARY_MS);
        return;
    }
    FORMAT_INTO(line, format);
    log->io->log(text_copy(line, sizeof line, line));
}
