/* Plain work on the records folder. It blocks, so once clients are served it is for libuv's
 * threads. Whatever returns an int returns 0 or an errno. */
#ifndef SERVER_DISK_FOLDER_H
#define SERVER_DISK_FOLDER_H

#include <time.h>

#include "proto/files/file.h"
#include "server/base/log.h"

enum {
    /* A live server touches what it holds this often, so a file's age is the time since its server
     * stopped. Past STALE_S it is not picked up: yesterday's crash must not greet today's party. */
    HEARTBEAT_MS = 10 * 1000,
    STALE_S = 600,
};

bool folder_is_stale(time_t touched);

/* Makes it and its parents if need be, and sees that it may be written to. */
int folder_make(const char *folder);
/* ENOSPC if so little is free that the rest should be left to the machine's other work. */
int folder_check_space(const char *folder);
/* Renames a file to `aside`, so that no server picks it up or replaces it. */
bool folder_rename_aside(const char *folder, const char *name, struct path *aside);
/* The same, and says so in the log. */
void folder_set_aside(const char *folder, const char *name, struct log *log, const char *why);

/* Opens a file for reading. Whatever else has its name, a link is not followed, and a pipe is not
 * waited for. Returns what open does. */
int folder_open_file(const char *folder, const char *name);
/* Of a record or an amendment; false unless its sum is right. */
bool folder_read_first_line(int fd, struct message *line);
/* Whether a record of this size ends in its last line, which spares reading it. */
bool folder_record_is_finished(int fd, off_t size);

#endif
