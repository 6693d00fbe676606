#include "tests/unit/support/scribe.h"

#include "tests/unit/support/check.h"

static void write_line(struct record_writer *record, const char *line, size_t len)
{
    append(&OWNER(record, struct scribe, record)->text, (struct span){ line, len });
}

struct scribe scribe_new(void)
{
    return (struct scribe){ .record.write = write_line };
}

void scribe_forge(struct scribe *scribe, struct span lines)
{
    while (lines.len) {
        const char *end = memchr(lines.bytes, '\n', lines.len);
        size_t len = end ? (size_t)(end - lines.bytes) : lines.len;
        const char *old_sum = memmem(lines.bytes, len, " sum=", 5);
        struct span line = { lines.bytes, old_sum ? (size_t)(old_sum - lines.bytes) : len };
        char ending[RECORD_SUM_LEN + 1] = { [RECORD_SUM_LEN] = '\n' };

        record_sum(&scribe->record.sum, line.bytes, line.len, ending);
        append(&scribe->text, line);
        append(&scribe->text, (struct span){ ending, sizeof ending });
        span_skip(&lines, len + (end != NULL));
    }
}

enum record_status read_record_text(struct record_reader *reader, struct span file)
{
    *reader = (struct record_reader){ 0 };

    enum record_status status = record_read_all(reader, file);
    return status == RECORD_MORE ? record_read_last(reader) : status;
}
