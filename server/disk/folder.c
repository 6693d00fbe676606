#include "server/disk/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { LEFT_FREE_BYTES = 64 * 1024 * 1024, LEFT_FREE_PARTS = 20 };

bool folder_is_stale(time_t touched)
{
    return time(NULL) - touched > STALE_S;
}

int folder_make(const char *folder)
{
    return path_make_folders(path_in(folder, ""), 0777);
}

int folder_check_space(const char *folder)
{
    struct statvfs disk;

    if (statvfs(folder, &disk) != 0)
        return errno;

    uint64_t size = (uint64_t)disk.f_blocks * disk.f_frsize;
    uint64_t free_bytes = (uint64_t)disk.f_bavail * disk.f_frsize;
    return free_bytes < MIN(size / LEFT_FREE_PARTS, LEFT_FREE_BYTES) ? ENOSPC : 0;
}

bool folder_rename_aside(const char *folder, const char *name, struct path *aside)
{
    snprintf(aside->text, sizeof aside->text, "%s.damaged", name);
    for (int n = 2; access(path_in(folder, aside->text).text, F_OK) == 0; n++)
        snprintf(aside->text, sizeof aside->text, "%s.damaged%d", name, n);
    return rename(path_in(folder, name).text, path_in(folder, aside->text).text) == 0;
}

void folder_set_aside(const char *folder, const char *name, struct log *log, const char *why)
{
    struct path aside;

    if (folder_rename_aside(folder, name, &aside))
        log_write(log, "record", "%s is set aside as %s: %s", name, aside.text, why);
    else
        log_write(log, "record", "%s is given up: %s", name, why);
}

int folder_open_file(const char *folder, const char *name)
{
    return open(path_in(folder, name).text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
}

bool folder_read_first_line(int fd, struct message *line)
{
    char bytes[PAYLOAD_MAX + 2];
    ssize_t len = pread(fd, bytes, sizeof bytes, 0);
    uint64_t sum = 0;

    return len > 0 && record_take_line(&(struct span){ bytes, (size_t)len }, &sum, line);
}

bool folder_record_is_finished(int fd, off_t size)
{
    char tail[sizeof "\nDONE" + RECORD_SUM_LEN];

    return pread(fd, tail, sizeof tail, size - (off_t)sizeof tail) == (ssize_t)sizeof tail &&
           memcmp(tail, "\nDONE ", 6) == 0;
}
