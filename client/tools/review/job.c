#include "client/tools/review/job.h"

#include <stdlib.h>

static void work(uv_work_t *request)
{
    review_run(OWNER(request, struct review_job, work)->review);
}

static void after_work(uv_work_t *request, int status)
{
    struct review_job *job = OWNER(request, struct review_job, work);

    (void)status;
    job->done = true;
    if (job->review->called_off)
        review_job_free(job);
}

struct review_job *review_job_start(struct history *history)
{
    struct review *review = review_new(history);
    struct review_job *job = review ? calloc(1, sizeof *job) : NULL;

    if (!job) {
        if (review)
            review_free(review);
        return NULL;
    }
    job->review = review;
    uv_queue_work(uv_default_loop(), &job->work, work, after_work);
    return job;
}

void review_job_free(struct review_job *job)
{
    if (!job->done) {
        job->review->called_off = true; /* and after_work comes back here */
        return;
    }
    review_free(job->review);
    free(job);
}
