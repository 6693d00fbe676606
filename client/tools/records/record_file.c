#include "client/tools/records/record_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "client/system/fail.h"
#include "core/rank.h"
#include "proto/files/file.h"

enum { NAMES_LISTED = 8 };

enum record_status record_file_try(const char *path, struct record_reader *reader,
                                   struct buffer *copy)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);

    if (fd < 0) {
        text_format(reader->fault, sizeof reader->fault,
                    "cannot read this (%s); give the path of a " RECORD_SUFFIX " file",
                    strerror(errno));
        return RECORD_UNREADABLE;
    }

    enum record_status status = file_read_record(fd, reader, copy);
    close(fd);
    return status == RECORD_UNFINISHED && reader->stage == RECORD_AT_HEADER ? RECORD_DAMAGED
                                                                            : status;
}

void record_file_read(const char *path, struct record_reader *reader, struct buffer *copy,
                      bool unfinished)
{
    enum record_status status = record_file_try(path, reader, copy);

    if (status == RECORD_UNREADABLE)
        fail(STATUS_FAILED, "%s: %s", path, reader->fault);
    if (status != RECORD_WHOLE && !(unfinished && status == RECORD_UNFINISHED))
        fail(STATUS_FAILED, "%s, line %" PRIu64 ": %s", path, reader->line, reader->fault);
}

const struct racer *record_file_racer(const char *path, struct recording *recording,
                                      const char *name)
{
    struct race *race = &recording->reader.race;
    const struct racer *racer = recording_find(recording, name);
    char names[NAMES_LISTED * (NAME_BYTES_MAX + 2)] = "nobody";
    size_t len = 0;

    if (racer)
        return racer;
    for (size_t rank = 1; rank <= MIN(rank_count(race), NAMES_LISTED); rank++)
        len += strlen(text_format(names + len, sizeof names - len, "%s%s", len ? ", " : "",
                                  rank_at(race, rank)->name));
    fail(STATUS_FAILED, "%s did not race in %s; it has %s%s", name, path, names,
         rank_count(race) > NAMES_LISTED ? " and more, whom race2048 verify lists" : "");
}
