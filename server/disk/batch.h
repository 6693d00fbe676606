/* Jobs for many records, done in one visit to one of libuv's threads. Handing each over on its own
 * would cost more than the job. */
#ifndef SERVER_DISK_BATCH_H
#define SERVER_DISK_BATCH_H

#include <uv.h>

#include "server/disk/record_job.h"

struct batch {
    uv_loop_t *loop;
    uv_work_t work;
    bool busy;
    struct list waiting;
    struct list running;                  /* the loop keeps off these */
    void (*run)(struct list *jobs);       /* on the thread */
    void (*done)(struct record_job *job); /* back on the loop, for each */
};

void batch_init(struct batch *batch, uv_loop_t *loop, void (*run)(struct list *jobs),
                void (*done)(struct record_job *job));
void batch_add(struct batch *batch, struct record_job *job);
/* Sends off the jobs that have been added. If others are under way, they follow those. */
void batch_start(struct batch *batch);

#endif
