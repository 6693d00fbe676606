#include "server/disk/recorder.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "proto/option.h"
#include "server/system/console.h"

enum {
    BATCH_MS = 50,
    SYNC_MS = 750,
    RETRY_MS = 1000,
    SYNCS_AT_ONCE = 2, /* of libuv's four threads, so that slow syncs do not hold up writes */
    UNWRITTEN_MAX = 32 * 1024 * 1024,
};

struct file {
    struct journal journal;
    struct recorder *recorder;
    struct list busy;
    uv_file fd; /* negative until it is open */
    uint64_t size;
    struct buffer gathered, writing;
    uv_fs_t request, sync; /* `request` opens, writes and closes */
    bool requesting, syncing;
    uint64_t sync_ms; /* when what has been written must be synced; NEVER if it has been */
    uint64_t retry_ms;
    bool failing;   /* its last request failed */
    bool abandoned; /* lines were lost, so no more may follow */
    bool closing, finished;
};

struct path recorder_path(const struct recorder *recorder, const char *name)
{
    struct path path;
    snprintf(path.text, sizeof path.text, "%s/%s", recorder->folder, name);
    return path;
}

void recorder_set_aside(struct recorder *recorder, const char *name, const char *why)
{
    char aside[sizeof(struct journal)];

    snprintf(aside, sizeof aside, "%s.damaged", name);
    for (int n = 2; access(recorder_path(recorder, aside).text, F_OK) == 0; n++)
        snprintf(aside, sizeof aside, "%s.damaged%d", name, n);
    if (rename(recorder_path(recorder, name).text, recorder_path(recorder, aside).text) == 0)
        log_write(&recorder->hub->log, "record", "%s is set aside as %s: %s", name, aside, why);
    else
        log_write(&recorder->hub->log, "record", "%s is given up: %s", name, why);
}

static void discard(struct file *file, struct buffer *buffer, size_t len)
{
    file->recorder->unwritten -= len;
    buffer_consume(buffer, len);
}

/* The race goes on without it, so a restart must not find it and take it for unfinished. */
static void abandon(struct file *file, const char *why)
{
    file->abandoned = true;
    discard(file, &file->gathered, file->gathered.len);
    if (file->fd >= 0)
        recorder_set_aside(file->recorder, file->journal.name, why);
    else
        log_write(&file->recorder->hub->log, "record", "%s is given up: %s", file->journal.name,
                  why);
}

static void note_outcome(struct file *file, ssize_t result)
{
    struct hub *hub = file->recorder->hub;

    if (result < 0 && !file->failing)
        log_write(&hub->log, "record",
                  "cannot write %s (%s); the race goes on, and so do the attempts",
                  file->journal.name, uv_strerror((int)result));
    file->failing = result < 0;
    file->retry_ms = file->failing ? hub_now(hub) + RETRY_MS : 0;
    if (file->failing && file->closing && !file->abandoned)
        abandon(file, uv_strerror((int)result));
}

static void advance(struct file *file);

static void on_request_done(uv_fs_t *request)
{
    struct file *file = OWNER(request, struct file, request);
    struct recorder *recorder = file->recorder;
    ssize_t result = request->result;

    loop_enter(request->loop);
    if (request->fs_type == UV_FS_OPEN && result >= 0) {
        file->fd = (uv_file)result;
        /* Held until the file is closed, or the server dies: it tells others to keep off. */
        flock(file->fd, LOCK_EX | LOCK_NB);
    } else if (request->fs_type == UV_FS_WRITE && result >= 0) {
        file->size += (uint64_t)result;
        file->sync_ms = MIN(file->sync_ms, hub_now(recorder->hub) + SYNC_MS);
        discard(file, &file->writing, (size_t)result);
    }
    uv_fs_req_cleanup(request);
    file->requesting = false;
    note_outcome(file, result);
    /* New lines wait for the tick, or a busy race would be written a few lines at a time. */
    if (file->closing || file->writing.len || !file->size)
        advance(file);
}

static void on_synced(uv_fs_t *request)
{
    struct file *file = OWNER(request, struct file, sync);
    struct recorder *recorder = file->recorder;

    loop_enter(request->loop);
    if (request->result < 0)
        log_write(&recorder->hub->log, "record", "cannot sync %s (%s); the race goes on",
                  file->journal.name, uv_strerror((int)request->result));
    uv_fs_req_cleanup(request);
    file->syncing = false;
    recorder->syncs--;

    /* The thread that this frees goes to the next file that is waiting for one. */
    struct list *busy = &recorder->busy;
    list_append(busy, &file->busy);
    if (list_first(busy) != &file->busy)
        advance(OWNER(list_first(busy), struct file, busy));
    if (file->closing)
        advance(file);
}

static void start_writing(struct file *file)
{
    uv_loop_t *loop = file->recorder->tick.loop;
    int error;

    if (file->fd < 0) {
        error =
            uv_fs_open(loop, &file->request, recorder_path(file->recorder, file->journal.name).text,
                       O_WRONLY | O_CREAT | O_EXCL, 0600, on_request_done);
    } else {
        if (!file->writing.len) {
            file->writing = file->gathered;
            file->gathered = (struct buffer){ 0 };
        }
        uv_buf_t bytes = uv_buf_init(file->writing.bytes, (unsigned)file->writing.len);
        error = uv_fs_write(loop, &file->request, file->fd, &bytes, 1, (int64_t)file->size,
                            on_request_done);
    }
    file->requesting = !error;
    if (error)
        note_outcome(file, error);
}

static void start_syncing(struct file *file)
{
    file->syncing =
        uv_fs_fdatasync(file->recorder->tick.loop, &file->sync, file->fd, on_synced) == 0;
    file->recorder->syncs += file->syncing;
    file->sync_ms = NEVER;
}

static void release(struct file *file)
{
    /* The seed is public now. */
    if (file->finished && !file->abandoned)
        fchmod(file->fd, file->recorder->finished_mode);
    if (file->fd >= 0)
        close(file->fd);
    list_remove(&file->busy);
    file->recorder->hub->closing_journals--;
    free(file);
}

/* Starts whatever the file needs next, and may free it. */
static void advance(struct file *file)
{
    uint64_t now = hub_now(file->recorder->hub);

    if (file->abandoned && !file->requesting)
        discard(file, &file->writing, file->writing.len);

    bool unwritten = file->gathered.len || file->writing.len;
    bool last_sync = file->closing && !unwritten && file->sync_ms != NEVER;
    if (unwritten && !file->requesting && (now >= file->retry_ms || file->closing))
        start_writing(file);
    if ((now >= file->sync_ms || last_sync) && !file->syncing &&
        file->recorder->syncs < SYNCS_AT_ONCE)
        start_syncing(file);

    if (unwritten || file->requesting || file->syncing || file->sync_ms != NEVER)
        return;
    if (file->closing)
        release(file);
    else
        list_remove(&file->busy);
}

static void on_tick(uv_timer_t *tick)
{
    struct recorder *recorder = OWNER(tick, struct recorder, tick);

    loop_enter(tick->loop);
    LIST_EACH (link, &recorder->busy)
        advance(OWNER(link, struct file, busy));
    if (list_empty(&recorder->busy))
        uv_timer_stop(tick);
}

static void mark_busy(struct file *file)
{
    struct recorder *recorder = file->recorder;

    if (list_linked(&file->busy))
        return;
    list_append(&recorder->busy, &file->busy);
    if (!uv_is_active((uv_handle_t *)&recorder->tick))
        uv_timer_start(&recorder->tick, on_tick, 0, BATCH_MS);
}

static void gather(struct record_writer *record, const char *line, size_t len)
{
    struct file *file = OWNER(record, struct file, journal.record);
    struct recorder *recorder = file->recorder;

    if (file->abandoned)
        return;
    if (recorder->unwritten + len <= UNWRITTEN_MAX && buffer_append(&file->gathered, line, len))
        recorder->unwritten += len;
    else
        abandon(file, "the disk does not keep up, and no more can be kept in memory");
    mark_busy(file);
}

struct journal *recorder_adopt(struct recorder *recorder, uv_file fd, const char *name,
                               uint64_t size)
{
    struct file *file = malloc(sizeof *file);

    if (!file) {
        log_write(&recorder->hub->log, "record", "%s is given up: out of memory", name);
        return NULL;
    }
    *file = (struct file){ .journal.record.write = gather,
                           .recorder = recorder,
                           .fd = fd,
                           .size = size,
                           .sync_ms = NEVER };
    snprintf(file->journal.name, sizeof file->journal.name, "%s", name);
    return &file->journal;
}

static struct journal *open_journal(struct journals *journals, const char *room, uint32_t race)
{
    char stamp[DATE_SIZE], name[128];
    time_t now = time(NULL);
    struct tm utc;

    gmtime_r(&now, &utc);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &utc);
    snprintf(name, sizeof name, "%s-%s-%u-%04x" RECORD_SUFFIX, stamp, room, race,
             randombytes_uniform(0x10000));

    struct journal *journal =
        recorder_adopt(OWNER(journals, struct recorder, journals), -1, name, 0);
    if (journal)
        strftime(journal->date, sizeof journal->date, "%FT%TZ", &utc);
    return journal;
}

static void close_journal(struct journal *journal, bool finished)
{
    struct file *file = OWNER(journal, struct file, journal);

    file->recorder->hub->closing_journals++;
    file->closing = true;
    file->finished = finished;
    mark_busy(file);
    advance(file);
}

static int make_folders(const char *folder)
{
    struct path path;
    struct stat status;

    snprintf(path.text, sizeof path.text, "%s/", folder);
    for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (stat(path.text, &status) != 0 && mkdir(path.text, 0777) != 0 && errno != EEXIST)
            return -1;
        *slash = '/';
    }
    return access(path.text, W_OK | X_OK);
}

void recorder_open(struct recorder *recorder, uv_loop_t *loop, const char *folder)
{
    mode_t mask = umask(0);

    umask(mask);
    if (!*folder || strlen(folder) > sizeof(struct path) - sizeof(struct journal))
        fail(STATUS_USAGE, "--records: give the name of a folder");
    if (make_folders(folder) != 0)
        fail(STATUS_FAILED, "--records %s: %s; give a folder that you can write to", folder,
             strerror(errno));
    recorder->finished_mode = 0666 & ~mask;
    list_init(&recorder->busy);
    uv_timer_init(loop, &recorder->tick);
    recorder->journals = (struct journals){ open_journal, close_journal };
    recorder->hub = loop_enter(loop);
    recorder->folder = folder;
}
