/* Keeps each room's evening in a file of its own, so that a restart brings it back. The files are
 * replaced on one of libuv's threads, and of the texts that wait for a room only the last counts.
 */
#ifndef SERVER_DISK_STORE_H
#define SERVER_DISK_STORE_H

#include "server/disk/recorder.h"
#include "server/disk/server_dir.h"

struct disk_store {
    struct store store;
    struct hub *hub;
    struct recorder *recorder;
    struct server_dir server_dir;
    struct tree waiting; /* the texts that are not written yet, by room */
    struct tree writing; /* those that the job has, which the loop keeps off */
    size_t bytes;        /* in both */
    uv_timer_t timer;
    uv_work_t work;
    bool working, failing;
    bool was_gone; /* the last job found the folder deleted */
    int error;     /* of the last job */
    int restored;  /* rooms, at the start */
};

/* Gives the hub back the evening that an earlier server left beside the records, unless that is
 * stale or not wanted (`fresh`). `identity` becomes that server's. Exits if nothing can be kept
 * there. */
void store_open(struct disk_store *store, uv_loop_t *loop, struct recorder *recorder, uint16_t port,
                bool fresh, struct identity *identity);
/* While the rooms are still there: has them all stored again if the folder has been deleted. */
void store_prepare_to_close(struct disk_store *store);
/* Once the loop has ended: writes what still waits. */
void store_close(struct disk_store *store);

/* After store_open and before any client is served, these two take up the finished records and then
 * the unfinished ones, and block. For a `fresh` start the second only completes them. */
void catch_up_run(struct recorder *recorder);
void recovery_run(struct recorder *recorder, const struct server_dir *server_dir, bool fresh);

#endif
