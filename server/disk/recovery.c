#include "server/disk/recovery.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "server/flow/restore.h"

enum { STALE_AFTER_S = 600 }; /* yesterday's crash must not greet today's party */

static int is_record(const struct dirent *entry)
{
    size_t len = strlen(entry->d_name), suffix = strlen(RECORD_SUFFIX);
    return len > suffix && strcmp(entry->d_name + len - suffix, RECORD_SUFFIX) == 0;
}

/* A glance at the end spares reading every race that was ever played. An empty file is one that
 * another server is about to lock, or that holds nothing to pick up. */
static bool looks_unfinished(const char *path)
{
    char tail[sizeof "\nDONE" + RECORD_SUM_LEN];
    int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    struct stat status;

    if (fd < 0)
        return false;
    bool unfinished = fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
                      (pread(fd, tail, sizeof tail, status.st_size - (off_t)sizeof tail) < 0 ||
                       memcmp(tail, "\nDONE ", 6) != 0);
    close(fd);
    return unfinished;
}

static enum record_status read_record(int fd, struct record_reader *reader)
{
    enum record_status status = RECORD_MORE;
    char bytes[16 * 1024];
    ssize_t len;

    while (status == RECORD_MORE && (len = read(fd, bytes, sizeof bytes)) != 0) {
        if (len < 0) {
            text_copy(reader->fault, sizeof reader->fault, strerror(errno));
            return RECORD_UNREADABLE;
        }
        status = record_read_all(reader, (struct span){ bytes, (size_t)len });
    }
    return status == RECORD_MORE ? record_read_last(reader) : status;
}

/* Takes over `fd`. */
static void carry_on(struct recorder *recorder, int fd, const char *name,
                     struct record_reader *reader)
{
    off_t size = (off_t)reader->good_bytes;
    struct journal *journal = NULL;
    struct stat status;
    char last;

    if (fstat(fd, &status) != 0 || pread(fd, &last, 1, size - 1) != 1 || ftruncate(fd, size) != 0)
        log_write(&recorder->hub->log, "record", "%s is left alone: %s", name, strerror(errno));
    else
        journal = recorder_adopt(recorder, fd, name, reader->good_bytes);
    if (!journal) {
        close(fd);
        return;
    }
    if (last != '\n')
        journal->record.write(&journal->record, "\n", 1);
    if (time(NULL) - status.st_mtime <= STALE_AFTER_S &&
        restore_race(recorder->hub, reader, journal))
        return;
    log_write(&recorder->hub->log, "record", "%s cannot be picked up any more, and is completed",
              name);
    record_complete(reader, &journal->record);
    recorder->journals.close(journal, true);
}

static void recover(struct recorder *recorder, const char *name)
{
    struct path path = recorder_path(recorder, name);
    struct record_reader reader = { 0 };
    char why[LOG_LINE_MAX];
    int fd;

    if (!looks_unfinished(path.text) || (fd = open(path.text, O_RDWR | O_NOFOLLOW)) < 0)
        return;
    /* A server that is alive holds the lock on each of its races. */
    if (flock(fd, LOCK_EX | LOCK_NB) != 0) {
        close(fd);
        return;
    }
    enum record_status status = read_record(fd, &reader);
    text_format(why, sizeof why, "line %" PRIu64 ": %s", reader.line, reader.fault);
    if (status == RECORD_UNFINISHED && reader.stage != RECORD_AT_HEADER) {
        carry_on(recorder, fd, name, &reader);
    } else {
        if (status == RECORD_UNREADABLE)
            log_write(&recorder->hub->log, "record", "%s is left alone: %s", name, reader.fault);
        else if (status != RECORD_WHOLE)
            recorder_set_aside(recorder, name, why);
        close(fd);
    }
    record_reader_fini(&reader);
}

void recovery_run(struct recorder *recorder)
{
    struct dirent **entries = NULL;
    int count = scandir(recorder->folder, &entries, is_record, alphasort);

    /* Names begin with the time. Of two races in one room, the later gets the room. */
    while (count-- > 0) {
        recover(recorder, entries[count]->d_name);
        free(entries[count]);
    }
    free(entries);
}
