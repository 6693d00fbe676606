#include "server/disk/batch.h"

#include "server/system/loop.h"

void batch_init(struct batch *batch, uv_loop_t *loop, void (*run)(struct list *jobs),
                void (*done)(struct record_job *job))
{
    *batch = (struct batch){ .loop = loop, .run = run, .done = done };
    list_init(&batch->waiting);
    list_init(&batch->running);
}

void batch_add(struct batch *batch, struct record_job *job)
{
    list_append(&batch->waiting, &job->place);
}

static void on_thread(uv_work_t *work)
{
    struct batch *batch = OWNER(work, struct batch, work);

    batch->run(&batch->running);
}

static void on_done(uv_work_t *work, int status)
{
    struct batch *batch = OWNER(work, struct batch, work);

    (void)status;
    loop_enter(work->loop);
    LIST_EACH (link, &batch->running) {
        list_remove(link);
        batch->done(OWNER(link, struct record_job, place));
    }
    batch->busy = false;
    batch_start(batch);
}

void batch_start(struct batch *batch)
{
    if (batch->busy || list_empty(&batch->waiting))
        return;
    LIST_EACH (link, &batch->waiting)
        list_append(&batch->running, link);
    batch->busy = true;
    uv_queue_work(batch->loop, &batch->work, on_thread, on_done);
}
