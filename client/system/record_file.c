#include "client/system/record_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "client/system/fail.h"

void record_file_read(const char *path, struct replay *replay, struct buffer *copy, bool unfinished)
{
    enum replay_status status = REPLAY_MORE;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    char bytes[16 * 1024];

    while (status == REPLAY_MORE) {
        ssize_t len = fd < 0 ? -1 : read(fd, bytes, sizeof bytes);
        if (len < 0)
            fail(STATUS_FAILED, "cannot read %s (%s); give the path of a " RECORD_SUFFIX " file",
                 path, strerror(errno));
        if (copy && !buffer_append(copy, bytes, (size_t)len))
            fail(STATUS_FAILED, "there is no memory for %s; race2048 verify needs less", path);
        status = len ? replay_read_all(replay, (struct span){ bytes, (size_t)len })
                     : replay_read_last(replay);
    }
    close(fd);
    if (status == REPLAY_UNREADABLE)
        fail(STATUS_FAILED, "%s: %s", path, replay->fault);
    if (status != REPLAY_WHOLE && !(unfinished && status == REPLAY_UNFINISHED))
        fail(STATUS_FAILED, "%s, line %" PRIu64 ": %s", path, replay->line, replay->fault);
}
