/* A file has two buffers: lines gather in one while a thread writes the other. Files with anything
 * to do are on the busy list, and on each tick `advance` gives each its next job: a write, a sync,
 * or at the end the last check. A write that fails is tried again while the race is on. A file is
 * abandoned only when memory runs out, or when its last write fails too. */
#include "server/disk/recorder.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "proto/option.h"
#include "server/commands/record.h"
#include "server/disk/folder.h"
#include "server/system/console.h"

enum {
    BATCH_MS = 75,
    UNMOVED_MS = 200, /* a race that ends sooner, and without a move, never touches the disk */
    SYNC_MS = 750,
    RETRY_MS = 1000,
    UNWRITTEN_MAX = 32 * 1024 * 1024,
};

struct file {
    struct journal journal;
    struct recorder *recorder;
    struct list among_files, busy;
    struct list parts; /* that were asked for before it was whole */

    uv_file fd; /* negative until it is open */
    uint64_t size;
    struct buffer gathered, writing;
    struct record_job job, sync;
    bool working, syncing;
    bool check_due;
    bool unsynced;
    uint64_t wait_ms; /* no job begins before this, unless there is a reason to hurry */

    const char *fault; /* why its last job failed, or why it was abandoned; or NULL */
    bool abandoned;    /* no more is written */
    bool closing;
    enum journal_end end;
};

static struct health *health_of(const struct file *file)
{
    return &file->recorder->hub->sessions.health;
}

static void discard(struct file *file, struct buffer *buffer, size_t len)
{
    health_of(file)->record_bytes_waiting -= len;
    buffer_consume(buffer, len);
}

/* Its race has not ended, so it can be picked up from whatever was written. */
static bool is_for_next_server(const struct file *file)
{
    return file->closing && file->end == JOURNAL_UNFINISHED;
}

static void abandon(struct file *file, const char *why)
{
    file->abandoned = true;
    file->fault = why;
    health_of(file)->records_lost++;
    health_of(file)->disk_failing = true;
    log_write(&file->recorder->hub->log, "record", "%s is %s: %s", file->journal.name,
              file->fd < 0               ? "given up"
              : is_for_next_server(file) ? "kept as far as it was written"
                                         : "set aside as damaged",
              why);
}

static void note_outcome(struct file *file, int error)
{
    struct hub *hub = file->recorder->hub;
    const char *fault = error ? error_text(error) : NULL;

    if (file->abandoned)
        return;
    if (fault && !file->fault)
        log_write(&hub->log, "record",
                  "cannot write %s (%s); the race goes on, and so do the attempts",
                  file->journal.name, fault);
    file->fault = fault;
    health_of(file)->disk_failing = fault != NULL;
    file->check_due |= fault != NULL;
    file->wait_ms = fault ? hub_now(hub) + RETRY_MS : 0;
    /* A job that began before the close may have failed only for the space that is left free. */
    if (fault && file->closing && file->job.task == TASK_CHECK_AND_FINISH) {
        abandon(file, fault);
        record_lost(hub, &file->journal, fault);
    }
}

static void hurry(struct file *file);

static void on_job_done(struct record_job *job)
{
    struct file *file = OWNER(job, struct file, job);
    struct recorder *recorder = file->recorder;
    size_t written = (size_t)(job->size - file->size);

    file->working = false;
    file->fd = job->fd;
    file->size = job->size;
    if (written) {
        file->unsynced = true;
        recorder->sync_ms = MIN(recorder->sync_ms, hub_now(recorder->hub) + SYNC_MS);
        discard(file, &file->writing, written);
    }
    note_outcome(file, job->error);
    /* New lines wait for the tick, or a busy race would be written a few lines at a time. */
    if (file->closing)
        hurry(file);
}

static void start_job(struct file *file, enum record_task task)
{
    if (!file->writing.len) {
        file->writing = file->gathered;
        file->gathered = (struct buffer){ 0 };
    }
    file->job = (struct record_job){ .folder = file->recorder->folder,
                                     .name = file->journal.name,
                                     .task = task,
                                     .bytes = { file->writing.bytes, file->writing.len },
                                     .fd = file->fd,
                                     .size = file->size };
    file->check_due = false;
    file->working = true;
    batch_add(&file->recorder->writes, &file->job);
}

static void on_synced(struct record_job *sync)
{
    struct file *file = OWNER(sync, struct file, sync);

    if (sync->error)
        log_write(&file->recorder->hub->log, "record", "cannot sync %s (%s); the race goes on",
                  file->journal.name, strerror(sync->error));
    file->syncing = false;
    if (file->closing)
        hurry(file);
}

static void start_syncing(struct file *file)
{
    file->sync = (struct record_job){ .fd = file->fd };
    file->syncing = true;
    file->unsynced = false;
    batch_add(&file->recorder->syncs, &file->sync);
}

static void release(struct file *file)
{
    struct recorder *recorder = file->recorder;

    /* The seed is public now. */
    if (file->end == JOURNAL_FINISHED && !file->abandoned)
        fchmod(file->fd, recorder->finished_mode);
    if (file->fd >= 0)
        close(file->fd);
    LIST_EACH (link, &file->parts)
        part_reader_read(&recorder->part_reader, OWNER(link, struct part, place));
    list_remove(&file->busy);
    list_remove(&file->among_files);
    if (list_empty(&recorder->files))
        uv_timer_stop(&recorder->heartbeat);
    recorder->hub->closing_journals--;
    if (file->journal.counted_in)
        --*file->journal.counted_in;
    free(file);
}

/* Starts the next job if one is due. Returns whether there is any still to do. */
static bool advance_jobs(struct file *file, uint64_t now)
{
    if (file->working)
        return true;
    if (file->abandoned) {
        discard(file, &file->gathered, file->gathered.len);
        discard(file, &file->writing, file->writing.len);
        file->unsynced = false;
        /* The race goes on without it, so a restart must not find it and take it for unfinished. */
        if (file->fd >= 0 && file->job.task < TASK_SET_ASIDE && !is_for_next_server(file))
            start_job(file, file->end == JOURNAL_UNWANTED ? TASK_REMOVE : TASK_SET_ASIDE);
        return file->working;
    }

    bool urgent = file->closing || (file->journal.moved && !file->fault);
    bool to_do = file->gathered.len || file->writing.len || file->check_due;
    if (to_do && (urgent || now >= file->wait_ms))
        start_job(file, file->closing     ? TASK_CHECK_AND_FINISH
                        : file->check_due ? TASK_CHECK_AND_WRITE
                                          : TASK_WRITE);
    return to_do;
}

/* Adds whatever the file needs next to the batches, and may free it. */
static void advance(struct file *file, bool sync_due)
{
    bool jobs_left = advance_jobs(file, hub_now(file->recorder->hub));
    bool last_sync = file->closing && !jobs_left;

    if (file->unsynced && !file->syncing && (sync_due || last_sync))
        start_syncing(file);
    if (jobs_left || file->syncing || file->unsynced)
        return;
    if (file->closing)
        release(file);
    else
        list_remove(&file->busy);
}

static void start_batches(struct recorder *recorder)
{
    batch_start(&recorder->writes);
    batch_start(&recorder->syncs);
}

/* A record whose race has ended does not wait for the tick, as its players are about to ask for it.
 */
static void hurry(struct file *file)
{
    struct recorder *recorder = file->recorder;

    advance(file, false);
    start_batches(recorder);
}

static void on_tick(uv_timer_t *tick)
{
    struct recorder *recorder = OWNER(tick, struct recorder, tick);
    /* All files are synced together, and not while the last of them still are. */
    bool sync_due = hub_now(loop_enter(tick->loop)) >= recorder->sync_ms && !recorder->syncs.busy;

    if (sync_due)
        recorder->sync_ms = NEVER;
    LIST_EACH (link, &recorder->busy)
        advance(OWNER(link, struct file, busy), sync_due);
    start_batches(recorder);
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

static void on_heartbeat(uv_timer_t *heartbeat)
{
    LIST_EACH (link, &OWNER(heartbeat, struct recorder, heartbeat)->files) {
        struct file *file = OWNER(link, struct file, among_files);
        file->check_due |= !file->closing;
        mark_busy(file);
    }
}

static void gather(struct record_writer *record, const char *line, size_t len)
{
    struct file *file = OWNER(record, struct file, journal.record);
    size_t *waiting = &health_of(file)->record_bytes_waiting;

    if (file->abandoned)
        return;
    if (*waiting + len <= UNWRITTEN_MAX && buffer_append(&file->gathered, line, len))
        *waiting += len;
    else
        abandon(file, "the disk does not keep up, and no more can be kept in memory");
    mark_busy(file);
}

struct journal *recorder_adopt(struct recorder *recorder, uv_file fd, const char *name,
                               uint64_t size)
{
    struct file *file = malloc(sizeof *file);

    if (!file)
        return NULL;
    *file = (struct file){ .journal.record.write = gather,
                           .recorder = recorder,
                           .fd = fd,
                           .size = size,
                           .check_due = true,
                           .wait_ms = hub_now(recorder->hub) + UNMOVED_MS };
    snprintf(file->journal.name, sizeof file->journal.name, "%s", name);
    list_init(&file->parts);
    if (list_empty(&recorder->files))
        uv_timer_start(&recorder->heartbeat, on_heartbeat, HEARTBEAT_MS, HEARTBEAT_MS);
    list_append(&recorder->files, &file->among_files);
    mark_busy(file);
    return &file->journal;
}

static struct journal *open_journal(struct journals *journals, const char *room, uint32_t race,
                                    const char *suffix)
{
    char stamp[DATE_SIZE], name[128];
    time_t now = time(NULL);
    struct tm utc;

    gmtime_r(&now, &utc);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &utc);
    snprintf(name, sizeof name, "%s-%s-%u-%04x%s", stamp, room, race, randombytes_uniform(0x10000),
             suffix);

    struct journal *journal =
        recorder_adopt(OWNER(journals, struct recorder, journals), -1, name, 0);
    if (journal)
        strftime(journal->date, sizeof journal->date, "%FT%TZ", &utc);
    return journal;
}

static const char *journal_fault(struct journal *journal)
{
    struct file *file = OWNER(journal, struct file, journal);

    if (file->fault || file->fd >= 0)
        return file->fault;

    /* Only a race that is over before its first write has to ask the system here, on the loop. */
    int error = record_job_foresee(file->recorder->folder);
    return error ? error_text(error) : NULL;
}

static void close_journal(struct journal *journal, enum journal_end end)
{
    struct file *file = OWNER(journal, struct file, journal);

    file->recorder->hub->closing_journals++;
    file->closing = file->check_due = true;
    file->abandoned |= end == JOURNAL_UNWANTED;
    file->end = end;
    mark_busy(file);
    hurry(file);
}

static void read_part(struct journals *journals, struct part *part)
{
    struct recorder *recorder = OWNER(journals, struct recorder, journals);

    LIST_EACH (link, &recorder->busy) {
        struct file *file = OWNER(link, struct file, busy);
        if (file->closing && strcmp(file->journal.name, part->name) == 0) {
            list_append(&file->parts, &part->place);
            return;
        }
    }
    part_reader_read(&recorder->part_reader, part);
}

void recorder_each_closing(struct recorder *recorder, void (*visit)(void *owner, const char *room),
                           void *owner)
{
    LIST_EACH (link, &recorder->busy) {
        const struct file *file = OWNER(link, struct file, busy);
        if (file->closing && !file->abandoned)
            visit(owner, file->journal.room);
    }
}

void recorder_open(struct recorder *recorder, uv_loop_t *loop, const char *folder)
{
    mode_t mask = umask(0);
    int error;

    umask(mask);
    if (!*folder || strlen(folder) > sizeof(struct path) - sizeof(struct journal))
        fail(STATUS_USAGE, "--records: give the name of a folder");
    if ((error = folder_make(folder)))
        fail(STATUS_FAILED, "--records %s: %s; give a folder that you can write to", folder,
             strerror(error));
    loop_start_threads(loop);
    *recorder = (struct recorder){
        .journals = { open_journal, journal_fault, close_journal, read_part },
        .hub = loop_enter(loop),
        .folder = folder,
        .sync_ms = NEVER,
        .finished_mode = 0666 & ~mask,
    };
    list_init(&recorder->files);
    list_init(&recorder->busy);
    batch_init(&recorder->writes, loop, record_jobs_run, on_job_done);
    batch_init(&recorder->syncs, loop, record_jobs_sync, on_synced);
    part_reader_init(&recorder->part_reader, loop, folder);
    uv_timer_init(loop, &recorder->tick);
    uv_timer_init(loop, &recorder->heartbeat);
}
