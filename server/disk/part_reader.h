/* Reads parts of finished records for the guests who ask. It reads one at a time, on one of libuv's
 * threads, so that however many ask it needs one buffer and one descriptor, and writes go on. */
#ifndef SERVER_DISK_PART_READER_H
#define SERVER_DISK_PART_READER_H

#include "server/system/loop.h"

struct part_reader {
    uv_loop_t *loop;
    const char *folder;
    struct list waiting;
    struct part *part; /* that is being read, or NULL */
    uv_work_t work;
    char bytes[PART_BYTES];
};

/* Borrows the folder's name. */
void part_reader_init(struct part_reader *reader, uv_loop_t *loop, const char *folder);
/* Ends in record_send_part, on a later turn. */
void part_reader_read(struct part_reader *reader, struct part *part);

#endif
