/* The log, as a host reads it. Each kind of line has a rate limit of its own, so that a flood of
 * one kind is summed up in a line a second and hides nothing else. */
#ifndef SERVER_BASE_LOG_H
#define SERVER_BASE_LOG_H

#include "core/util/meter.h"
#include "core/util/text.h"
#include "server/base/alarm.h"
#include "server/base/io.h"

enum { LOG_LINE_MAX = 400 };

struct log_kind {
    const char *name;
    struct meter meter;
    uint32_t skipped;
};

struct log {
    const struct io *io;
    struct alarms *alarms;
    struct log_kind kinds[32];
    struct alarm summary;
};

void log_init(struct log *log, const struct io *io, struct alarms *alarms);
/* `kind` is a string constant that names such lines in a summary. The line is made harmless. */
PRINTF_LIKE(3) void log_write(struct log *log, const char *kind, const char *format, ...);
/* Says now how many lines have been skipped. */
void log_summarise(struct log *log);

#endif
