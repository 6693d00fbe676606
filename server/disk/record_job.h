/* What one of libuv's threads does for a record. The loop keeps off a job while it runs. */
#ifndef SERVER_DISK_RECORD_JOB_H
#define SERVER_DISK_RECORD_JOB_H

#include <stdint.h>

#include "core/util/buffer.h"
#include "core/util/list.h"

enum record_task {
    TASK_WRITE,
    /* First makes the file if it is not there, which it may be no longer, and touches it. */
    TASK_CHECK_AND_WRITE,
    /* The same for its last lines, which may use the space that is otherwise left free. */
    TASK_CHECK_AND_FINISH,
    /* Either of these is a file's last. */
    TASK_SET_ASIDE,
    TASK_REMOVE,
};

struct record_job {
    struct list place; /* in its batch */
    const char *folder, *name;
    enum record_task task;
    struct span bytes;

    /* These come back changed. */
    int fd; /* negative until there is a file; then it keeps its number */
    uint64_t size;
    int error; /* an errno, or 0 */
};

/* The errno that making a record in `folder` would meet, or 0. Makes the folder if need be. */
int record_job_foresee(const char *folder);
/* Does the task of each job in the list. */
void record_jobs_run(struct list *jobs);
/* Gets what has been written to each job's `fd` onto the disk, whatever its task. */
void record_jobs_sync(struct list *jobs);

#endif
