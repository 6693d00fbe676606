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
#include "server/disk/record_job.h"
#include "server/system/console.h"

enum {
    BATCH_MS = 50,
    UNMOVED_MS = 200, /* a race that ends sooner, and without a move, never touches the disk */
    SYNC_MS = 750,
    RETRY_MS = 1000,
    SYNCS_AT_ONCE = 2, /* of libuv's four threads, so that slow syncs do not hold up writes */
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
    struct record_job job;
    uv_work_t work;
    uv_fs_t sync;
    bool working, syncing;
    bool check_due;
    uint64_t sync_ms; /* when what has been written must be synced; NEVER if it has been */
    uint64_t wait_ms; /* no job begins before this, unless there is a reason to hurry */

    const char *fault; /* why its last job failed, or why it was abandoned; or NULL */
    bool abandoned;    /* no more is written */
    bool closing;
    enum journal_end end;
};

static void discard(struct file *file, struct buffer *buffer, size_t len)
{
    file->recorder->unwritten -= len;
    buffer_consume(buffer, len);
}

static void abandon(struct file *file, const char *why)
{
    file->abandoned = true;
    file->fault = why;
    log_write(&file->recorder->hub->log, "record", "%s is %s: %s", file->journal.name,
              file->fd >= 0 ? "set aside as damaged" : "given up", why);
}

static void note_outcome(struct file *file, int error)
{
    struct hub *hub = file->recorder->hub;
    const char *fault = error ? uv_strerror(uv_translate_sys_error(error)) : NULL;

    if (file->abandoned)
        return;
    if (fault && !file->fault)
        log_write(&hub->log, "record",
                  "cannot write %s (%s); the race goes on, and so do the attempts",
                  file->journal.name, fault);
    file->fault = fault;
    file->check_due |= fault != NULL;
    file->wait_ms = fault ? hub_now(hub) + RETRY_MS : 0;
    if (fault && file->closing) {
        abandon(file, fault);
        record_lost(hub, &file->journal, fault);
    }
}

static void advance(struct file *file);

static void run_job(uv_work_t *work)
{
    record_job_run(&OWNER(work, struct file, work)->job);
}

static void on_job_done(uv_work_t *work, int status)
{
    struct file *file = OWNER(work, struct file, work);
    struct hub *hub = loop_enter(work->loop);
    size_t written = (size_t)(file->job.size - file->size);

    (void)status;
    file->working = false;
    file->fd = file->job.fd;
    file->size = file->job.size;
    if (written) {
        file->sync_ms = MIN(file->sync_ms, hub_now(hub) + SYNC_MS);
        discard(file, &file->writing, written);
    }
    note_outcome(file, file->job.error);
    /* New lines wait for the tick, or a busy race would be written a few lines at a time. */
    if (file->closing)
        advance(file);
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
    uv_queue_work(file->recorder->tick.loop, &file->work, run_job, on_job_done);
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

static void start_syncing(struct file *file)
{
    file->syncing =
        uv_fs_fdatasync(file->recorder->tick.loop, &file->sync, file->fd, on_synced) == 0;
    file->recorder->syncs += file->syncing;
    file->sync_ms = NEVER;
    file->check_due |= !file->closing;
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
        lender_read(&recorder->lender, OWNER(link, struct part, place));
    list_remove(&file->busy);
    list_remove(&file->among_files);
    if (list_empty(&recorder->files))
        uv_timer_stop(&recorder->heartbeat);
    recorder->hub->closing_journals--;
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
        file->sync_ms = NEVER;
        /* The race goes on without it, so a restart must not find it and take it for unfinished. */
        if (file->fd >= 0 && file->job.task < TASK_SET_ASIDE)
            start_job(file, file->end == JOURNAL_UNWANTED ? TASK_REMOVE : TASK_SET_ASIDE);
        return file->working;
    }

    bool hurry = file->closing || (file->journal.moved && !file->fault);
    bool to_do = file->gathered.len || file->writing.len || file->check_due;
    if (to_do && (hurry || now >= file->wait_ms))
        start_job(file, file->check_due ? TASK_CHECK_AND_WRITE : TASK_WRITE);
    return to_do;
}

/* Starts whatever the file needs next, and may free it. */
static void advance(struct file *file)
{
    uint64_t now = hub_now(file->recorder->hub);
    bool jobs_left = advance_jobs(file, now);
    bool last_sync = file->closing && !jobs_left && file->sync_ms != NEVER;

    if ((now >= file->sync_ms || last_sync) && !file->syncing &&
        file->recorder->syncs < SYNCS_AT_ONCE)
        start_syncing(file);
    if (jobs_left || file->syncing || file->sync_ms != NEVER)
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

    if (!file)
        return NULL;
    *file = (struct file){ .journal.record.write = gather,
                           .recorder = recorder,
                           .fd = fd,
                           .size = size,
                           .check_due = true,
                           .sync_ms = NEVER,
                           .wait_ms = hub_now(recorder->hub) + UNMOVED_MS };
    snprintf(file->journal.name, sizeof file->journal.name, "%s", name);
    list_init(&file->parts);
    if (list_empty(&recorder->files))
        uv_timer_start(&recorder->heartbeat, on_heartbeat, HEARTBEAT_MS, HEARTBEAT_MS);
    list_append(&recorder->files, &file->among_files);
    mark_busy(file);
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

static const char *journal_fault(struct journal *journal)
{
    struct file *file = OWNER(journal, struct file, journal);

    if (file->fault || file->fd >= 0)
        return file->fault;

    /* Only a race that is over before its first write has to ask the system here, on the loop. */
    int error = record_job_foresee(file->recorder->folder);
    return error ? uv_strerror(uv_translate_sys_error(error)) : NULL;
}

static void close_journal(struct journal *journal, enum journal_end end)
{
    struct file *file = OWNER(journal, struct file, journal);

    file->recorder->hub->closing_journals++;
    file->closing = file->check_due = true;
    file->abandoned |= end == JOURNAL_UNWANTED;
    file->end = end;
    mark_busy(file);
    advance(file);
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
    lender_read(&recorder->lender, part);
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
        .finished_mode = 0666 & ~mask,
    };
    list_init(&recorder->files);
    list_init(&recorder->busy);
    lender_init(&recorder->lender, loop, folder);
    uv_timer_init(loop, &recorder->tick);
    uv_timer_init(loop, &recorder->heartbeat);
}
