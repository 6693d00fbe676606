/* At start-up: picks up the races that this server's last run left unfinished in the records
 * folder. */
#include "server/disk/store.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/disk/folder.h"
#include "server/flow/restore.h"

/* Writes straight to the file, so that however many are completed, one descriptor will do. */
struct completion {
    struct record_writer record;
    int fd, error;
    uint64_t size;
};

struct recovery {
    struct recorder *recorder;
    const struct server_dir *server_dir;
    bool fresh;
};

/* An empty file is one that another server is about to lock, or that holds nothing to pick up. */
static bool is_to_be_recovered(const struct recovery *recovery, const char *name)
{
    int fd = folder_open_file(recovery->recorder->folder, name);
    struct stat status;

    if (fd < 0)
        return false;
    bool unfinished = fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
                      !folder_record_is_finished(fd, status.st_size);
    struct message header;
    /* Another server's race waits for that server, for as long as it could still pick it up. */
    bool anothers = unfinished && !folder_is_stale(status.st_mtime) &&
                    folder_read_first_line(fd, &header) &&
                    server_dir_knows_other(recovery->server_dir, message_text(&header, "server"));
    close(fd);
    return unfinished && !anothers;
}

static void write_now(struct record_writer *record, const char *line, size_t len)
{
    struct completion *file = OWNER(record, struct completion, record);

    if (!file->error)
        file->error = file_write_at(file->fd, (struct span){ line, len }, &file->size);
}

/* Cuts a torn line off, and sees that the last whole one has its line end. */
static void trim(struct completion *file)
{
    char last = '\n';

    if (pread(file->fd, &last, 1, (off_t)file->size - 1) != 1 ||
        ftruncate(file->fd, (off_t)file->size) != 0)
        file->error = errno;
    if (last != '\n')
        write_now(&file->record, "\n", 1);
}

/* Takes over the descriptor if it returns true. */
static bool pick_up(struct recorder *recorder, const struct completion *file, const char *name,
                    const struct record_reader *reader)
{
    struct journal *journal = recorder_adopt(recorder, file->fd, name, file->size);

    if (journal && restore_race(recorder->hub, reader, journal))
        return true;
    log_write(&recorder->hub->log, "record", "%s is left alone: out of memory", name);
    if (journal)
        recorder->journals.close(journal, JOURNAL_UNFINISHED);
    return journal;
}

static void complete(struct recorder *recorder, struct completion *file, const char *name,
                     struct record_reader *reader)
{
    /* A race in which nobody moved leaves no file. Version 1 did not know that rule. */
    if (!reader->moves && reader->version > 1) {
        unlink(path_in(recorder->folder, name).text);
        return;
    }
    record_complete(reader, &file->record);
    if (file->error)
        return;
    fchmod(file->fd, recorder->finished_mode);
    log_write(&recorder->hub->log, "record", "%s is not picked up, and is completed", name);
    if (strcmp(reader->header.server, recorder->journals.server) == 0)
        restore_finished_race(recorder->hub, reader, name);
}

/* Takes over `fd`. */
static void carry_on(struct recorder *recorder, int fd, const char *name,
                     struct record_reader *reader, bool fresh)
{
    struct completion file = { .record.write = write_now, .fd = fd, .size = reader->good_bytes };
    struct stat status;
    bool wanted = !fresh && fstat(fd, &status) == 0 && !folder_is_stale(status.st_mtime);

    trim(&file);
    if (!file.error && wanted && restore_can_go_on(recorder->hub, reader, name)) {
        if (pick_up(recorder, &file, name, reader))
            return;
    } else if (!file.error) {
        complete(recorder, &file, name, reader);
    }
    if (file.error)
        log_write(&recorder->hub->log, "record", "%s is left alone: %s", name,
                  strerror(file.error));
    close(fd);
}

static void recover(const char *path, void *context)
{
    const struct recovery *recovery = context;
    struct recorder *recorder = recovery->recorder;
    const char *name = path_name(path);
    struct record_reader reader = { 0 };
    char why[LOG_LINE_MAX];
    int fd;

    if (!is_to_be_recovered(recovery, name) || (fd = open(path, O_RDWR | O_NOFOLLOW)) < 0)
        return;
    /* A server that is alive holds the lock on each of its races. */
    if (flock(fd, LOCK_EX | LOCK_NB) != 0) {
        close(fd);
        return;
    }
    enum record_status status = file_read_record(fd, &reader, NULL);
    text_format(why, sizeof why, "line %" PRIu64 ": %s", reader.line, reader.fault);
    if (status == RECORD_UNFINISHED && reader.stage != RECORD_AT_HEADER) {
        carry_on(recorder, fd, name, &reader, recovery->fresh);
    } else {
        if (status == RECORD_UNREADABLE)
            log_write(&recorder->hub->log, "record", "%s is left alone: %s", name, reader.fault);
        else if (status != RECORD_WHOLE)
            folder_set_aside(recorder->folder, name, &recorder->hub->log, why);
        close(fd);
    }
    record_reader_fini(&reader);
}

void recovery_run(struct recorder *recorder, const struct server_dir *server_dir, bool fresh)
{
    struct recovery recovery = { recorder, server_dir, fresh };

    /* Names begin with the time. Of two races in one room, the later gets the room. */
    folder_each_backwards(recorder->folder, RECORD_SUFFIX, recover, &recovery);
}
