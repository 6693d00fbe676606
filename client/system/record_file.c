#include "client/system/record_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "client/system/fail.h"

void record_file_read(const char *path, struct record_reader *reader, struct buffer *copy,
                      bool unfinished)
{
    enum record_status status = RECORD_MORE;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    char bytes[16 * 1024];

    while (status == RECORD_MORE) {
        ssize_t len = fd < 0 ? -1 : read(fd, bytes, sizeof bytes);
        if (len < 0)
            fail(STATUS_FAILED, "cannot read %s (%s); give the path of a " RECORD_SUFFIX " file",
                 path, strerror(errno));
        if (copy && !buffer_append(copy, bytes, (size_t)len))
            fail(STATUS_FAILED, "there is no memory for %s; race2048 verify needs less", path);
        status = len ? record_read_all(reader, (struct span){ bytes, (size_t)len })
                     : record_read_last(reader);
    }
    close(fd);
    if (status == RECORD_UNREADABLE)
        fail(STATUS_FAILED, "%s: %s", path, reader->fault);
    if (status != RECORD_WHOLE && !(unfinished && status == RECORD_UNFINISHED))
        fail(STATUS_FAILED, "%s, line %" PRIu64 ": %s", path, reader->line, reader->fault);
}
