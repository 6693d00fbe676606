#include "proto/files/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIECE_BYTES = 16 * 1024 };

struct path path_in(const char *folder, const char *name)
{
    struct path path;

    if (!*folder ||
        snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

bool path_ends_with(const char *path, const char *suffix)
{
    size_t len = strlen(path), suffix_len = strlen(suffix);

    return len > suffix_len && strcmp(path + len - suffix_len, suffix) == 0;
}

/* With its slash, or empty for the working folder. */
static struct path folder_of(const char *path)
{
    struct path folder;

    snprintf(folder.text, sizeof folder.text, "%.*s", (int)(path_name(path) - path), path);
    return folder;
}

int path_make_folders(struct path path, mode_t mode)
{
    struct stat status;

    for (char *slash = path.text; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (stat(path.text, &status) != 0 && mkdir(path.text, mode) != 0 && errno != EEXIST)
            return errno;
        *slash = '/';
    }
    return access(folder_of(path.text).text, W_OK | X_OK) == 0 ? 0 : errno;
}

static void visit_in_order(const char *folder, const char *suffix, bool backwards,
                           void (*visit)(const char *path, void *context), void *context)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);

    for (int i = 0; i < count; i++) {
        struct dirent *entry = entries[backwards ? count - 1 - i : i];
        if (*entry->d_name != '.' && path_ends_with(entry->d_name, suffix))
            visit(path_in(folder, entry->d_name).text, context);
        free(entry);
    }
    free(entries);
}

void folder_each(const char *folder, const char *suffix,
                 void (*visit)(const char *path, void *context), void *context)
{
    visit_in_order(folder, suffix, false, visit, context);
}

void folder_each_backwards(const char *folder, const char *suffix,
                           void (*visit)(const char *path, void *context), void *context)
{
    visit_in_order(folder, suffix, true, visit, context);
}

int file_write_at(int fd, struct span bytes, uint64_t *offset)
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

/* A new name is on the disk only once its folder is. Not every file system can say so. */
static void sync_folder(const char *folder)
{
    int fd = open(*folder ? folder : ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (fd < 0)
        return;
    fsync(fd);
    close(fd);
}

int file_replace(const char *path, struct span bytes, mode_t mode)
{
    struct path folder = folder_of(path);
    char draft[sizeof folder + sizeof ".draft-XXXXXX"];
    uint64_t size = 0;

    snprintf(draft, sizeof draft, "%s.draft-XXXXXX", folder.text);

    int fd = *path ? mkstemp(draft) : -1;
    if (fd < 0)
        return *path ? errno : ENOENT;

    int error = file_write_at(fd, bytes, &size);
    if (!error && (fchmod(fd, mode) != 0 || fsync(fd) != 0 || rename(draft, path) != 0))
        error = errno;
    close(fd);
    if (error)
        unlink(draft);
    else
        sync_folder(folder.text);
    return error;
}

int file_read(const char *path, size_t max, struct buffer *bytes)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC), error = 0;
    char piece[PIECE_BYTES];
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

enum record_status file_read_record(int fd, struct record_reader *reader, struct buffer *copy)
{
    enum record_status status = RECORD_MORE;
    char piece[PIECE_BYTES];
    ssize_t len;

    while (status == RECORD_MORE && (len = read(fd, piece, sizeof piece)) != 0) {
        if (len < 0 || (copy && !buffer_append(copy, piece, (size_t)len))) {
            text_format(reader->fault, sizeof reader->fault,
                        "cannot read this (%s); give the path of a " RECORD_SUFFIX " file",
                        strerror(errno));
            return RECORD_UNREADABLE;
        }
        status = record_read_all(reader, (struct span){ piece, (size_t)len });
    }
    return status == RECORD_MORE ? record_read_last(reader) : status;
}
