#include "server/disk/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { LEFT_FREE_BYTES = 64 * 1024 * 1024, LEFT_FREE_PARTS = 20 };

struct path folder_path(const char *folder, const char *name)
{
    struct path path;

    if (snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

bool folder_name_ends(const struct dirent *entry, const char *suffix)
{
    size_t len = strlen(entry->d_name), suffix_len = strlen(suffix);

    return len > suffix_len && strcmp(entry->d_name + len - suffix_len, suffix) == 0;
}

bool folder_is_stale(time_t touched)
{
    return time(NULL) - touched > STALE_S;
}

int folder_make(const char *folder)
{
    struct path path = folder_path(folder, "");
    struct stat status;

    for (char *slash = path.text; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (stat(path.text, &status) != 0 && mkdir(path.text, 0777) != 0 && errno != EEXIST)
            return errno;
        *slash = '/';
    }
    return access(path.text, W_OK | X_OK) == 0 ? 0 : errno;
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
    for (int n = 2; access(folder_path(folder, aside->text).text, F_OK) == 0; n++)
        snprintf(aside->text, sizeof aside->text, "%s.damaged%d", name, n);
    return rename(folder_path(folder, name).text, folder_path(folder, aside->text).text) == 0;
}

void folder_set_aside(const char *folder, const char *name, struct log *log, const char *why)
{
    struct path aside;

    if (folder_rename_aside(folder, name, &aside))
        log_write(log, "record", "%s is set aside as %s: %s", name, aside.text, why);
    else
        log_write(log, "record", "%s is given up: %s", name, why);
}

int folder_write_at(int fd, struct span bytes, uint64_t *offset)
{
    while (bytes.len) {
        ssize_t written = pwrite(fd, bytes.bytes, bytes.len, (off_t)*offset);
        if (written < 0)
            return errno;
        span_skip(&bytes, (size_t)written);
        *offset += (uint64_t)written;
    }
    return 0;
}

int folder_replace(const char *folder, const char *name, struct span bytes)
{
    struct path draft = folder_path(folder, "draft");
    int fd = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, 0600);
    uint64_t size = 0;

    if (fd < 0)
        return errno;

    int error = folder_write_at(fd, bytes, &size);
    if (close(fd) != 0 && !error)
        error = errno;
    if (!error && rename(draft.text, folder_path(folder, name).text) != 0)
        error = errno;
    return error;
}

int folder_read(const char *folder, const char *name, size_t max, struct buffer *bytes)
{
    int fd = open(folder_path(folder, name).text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK), error = 0;
    char piece[16 * 1024];
    ssize_t len;

    if (fd < 0)
        return errno;
    while (!error && (len = read(fd, piece, sizeof piece)) != 0) {
        if (len < 0)
            error = errno;
        else if (bytes->len + (size_t)len > max)
            error = EFBIG;
        else if (!buffer_append(bytes, piece, (size_t)len))
            error = ENOMEM;
    }
    close(fd);
    return error;
}

enum record_status folder_read_record(int fd, struct record_reader *reader)
{
    enum record_status status = RECORD_MORE;
    char bytes[16 * 1024];
    ssize_t len;

    while (status == RECORD_MORE && (len = read(fd, bytes, sizeof bytes)) != 0) {
        if (len < 0) {
            text_copy(reader->fault, sizeof reader->fault, strerror(errno));
            return RECORD_UNREADABLE;
        }
        status = record_read_all(reader, (struct span){ bytes, (size_t)len });
    }
    return status == RECORD_MORE ? record_read_last(reader) : status;
}

bool folder_record_is_finished(int fd, off_t size)
{
    char tail[sizeof "\nDONE" + RECORD_SUM_LEN];

    return pread(fd, tail, sizeof tail, size - (off_t)sizeof tail) == (ssize_t)sizeof tail &&
           memcmp(tail, "\nDONE ", 6) == 0;
}
