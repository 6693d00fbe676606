/* Reads parts of finished records for the guests who ask. It reads one at a time, on one of libuv's
 * threads, so that however many ask it needs one buffer and one descriptor, and writes go on. */
#ifndef SERVER_DISK_LENDER_H
#define SERVER_DISK_LENDER_H

#include "server/system/loop.h"

struct lender {
    uv_loop_t *loop;
    const char *folder;
    struct list waiting;
    struct part *part; /* that is being read, or NULL */
    uv_work_t work;
    char bytes[PART_BYTES];
};

/* Borrows the folder's name. */
void lender_init(struct lender *lender, uv_loop_t *loop, const char *folder);
/* Ends in record_send_part, on a later turn. */
void lender_read(struct lender *lender, struct part *part);

#endif
