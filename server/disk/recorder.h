/* Puts records on disk without ever making a move wait. Lines gather in memory and are written in
 * batches on libuv's threads, one job at a time for each file, so they stay in order. */
#ifndef SERVER_DISK_RECORDER_H
#define SERVER_DISK_RECORDER_H

#include "server/disk/batch.h"
#include "server/disk/part_reader.h"
#include "server/system/loop.h"

struct recorder {
    struct journals journals;
    struct hub *hub;
    const char *folder;
    struct part_reader part_reader;
    uv_timer_t tick;      /* runs only while a file is busy */
    uv_timer_t heartbeat; /* and this while there is a file at all */
    struct list files;
    struct list busy;           /* those with something to write, sync or close */
    struct batch writes, syncs; /* apart, so that a slow sync does not hold up the writes */
    uint64_t sync_ms;           /* when all that has been written is next synced, or NEVER */
    mode_t finished_mode;
};

/* Makes the folder if need be, and borrows its name. Exits if it cannot. */
void recorder_open(struct recorder *recorder, uv_loop_t *loop, const char *folder);
/* Carries on with a record that is open, locked and `size` bytes long. NULL if memory ran out. */
struct journal *recorder_adopt(struct recorder *recorder, uv_file fd, const char *name,
                               uint64_t size);
/* Calls `visit` for the room of each file that is closed and not yet on the disk. */
void recorder_each_closing(struct recorder *recorder, void (*visit)(void *owner, const char *room),
                           void *owner);

#endif
