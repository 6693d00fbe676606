/* A review that is worked out on another thread, so that keys and the link are never kept waiting.
 */
#ifndef CLIENT_TOOLS_REVIEW_JOB_H
#define CLIENT_TOOLS_REVIEW_JOB_H

#include <uv.h>

#include "client/tools/review/review.h"

struct review_job {
    uv_work_t work;
    struct review *review; /* until `done`, read only its history and its progress */
    bool done;
};

/* Takes over `history`, which has a move at least. NULL if memory ran out. */
struct review_job *review_job_start(struct history *history);
/* At any time; it does not wait for the thread. */
void review_job_free(struct review_job *job);

#endif
