#include "server/disk/record_job.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "core/util/tree.h"
#include "server/disk/folder.h"

int record_job_foresee(const char *folder)
{
    int error = folder_make(folder);

    return error ? error : folder_check_space(folder);
}

/* A file that was deleted can still be read through its descriptor. */
static int move_over(const struct record_job *job, int fd)
{
    char piece[16 * 1024];
    uint64_t copied = 0;

    while (copied < job->size) {
        ssize_t len = pread(job->fd, piece, sizeof piece, (off_t)copied);
        if (len <= 0)
            return len ? errno : EIO;

        int error = file_write_at(fd, (struct span){ piece, (size_t)len }, &copied);
        if (error)
            return error;
    }
    return dup2(fd, job->fd) < 0 ? errno : 0;
}

static int make_file(struct record_job *job, const char *path)
{
    int error = record_job_foresee(job->folder);

    if (error)
        return error;

    int fd = open(path, O_RDWR | O_CREAT | O_EXCL, 0600);
    if (fd < 0)
        return errno;
    /* Held until the file is closed, or the server dies: it tells others to keep off. */
    flock(fd, LOCK_EX | LOCK_NB);
    if (job->fd < 0) {
        job->fd = fd;
        return 0;
    }
    error = move_over(job, fd);
    if (error)
        unlink(path);
    close(fd);
    return error;
}

static int check_file(struct record_job *job)
{
    struct path path = path_in(job->folder, job->name);

    if (job->fd < 0 || access(path.text, F_OK) != 0)
        return make_file(job, path.text);
    futimens(job->fd, NULL);
    return job->task == TASK_CHECK_AND_FINISH ? 0 : folder_check_space(job->folder);
}

static void run(struct record_job *job)
{
    struct path aside;
    bool checks = job->task == TASK_CHECK_AND_WRITE || job->task == TASK_CHECK_AND_FINISH;

    job->error = checks ? check_file(job) : 0;
    if (job->task == TASK_REMOVE)
        unlink(path_in(job->folder, job->name).text);
    else if (job->task == TASK_SET_ASIDE)
        folder_rename_aside(job->folder, job->name, &aside);
    else if (!job->error)
        job->error = file_write_at(job->fd, job->bytes, &job->size);
}

void record_jobs_run(struct list *jobs)
{
    LIST_EACH (link, jobs)
        run(OWNER(link, struct record_job, place));
}

/* Each file synced on its own waits for the disk once. So many would take longer than they may. */
static bool sync_all_at_once(struct list *jobs)
{
#ifdef __linux__
    enum { MANY = 64 };
    size_t count = 0;

    for (struct list *link = jobs->next; link != jobs; link = link->next)
        count++;
    return count >= MANY && syncfs(OWNER(list_first(jobs), struct record_job, place)->fd) == 0;
#else
    (void)jobs;
    return false;
#endif
}

void record_jobs_sync(struct list *jobs)
{
    if (sync_all_at_once(jobs))
        return;
    LIST_EACH (link, jobs) {
        struct record_job *job = OWNER(link, struct record_job, place);
        uv_fs_t request;

        /* libuv knows what each system needs for this, and its errors are errno's, negated. */
        job->error = -uv_fs_fdatasync(NULL, &request, job->fd, NULL);
        uv_fs_req_cleanup(&request);
    }
}
