#include "server/disk/part_reader.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/commands/record.h"
#include "server/disk/folder.h"

/* Returns NULL, or why it cannot. */
static const char *read_from(struct part_reader *reader, int fd)
{
    struct part *part = reader->part;
    struct stat status;

    if (fstat(fd, &status) != 0)
        return error_text(errno);
    if (!folder_record_is_finished(fd, status.st_size))
        return "it was not written to its end";

    ssize_t len = pread(fd, reader->bytes, sizeof reader->bytes, (off_t)part->from);
    if (len < 0)
        return error_text(errno);
    part->size = (uint64_t)status.st_size;
    part->bytes = (struct span){ reader->bytes, (size_t)len };
    return NULL;
}

static void read_part(uv_work_t *work)
{
    struct part_reader *reader = OWNER(work, struct part_reader, work);
    struct part *part = reader->part;

    /* After a restart the name comes from a file, which must not lead out of the folder. */
    if (strchr(part->name, '/')) {
        part->fault = "that is not the name of a record";
        return;
    }

    int fd = folder_open_file(reader->folder, part->name);
    part->fault = fd < 0 ? error_text(errno) : read_from(reader, fd);
    if (fd >= 0)
        close(fd);
}

static void on_read(uv_work_t *work, int status);

static void read_next(struct part_reader *reader)
{
    reader->part = OWNER(list_first(&reader->waiting), struct part, place);
    if (!reader->part)
        return;
    list_remove(&reader->part->place);
    uv_queue_work(reader->loop, &reader->work, read_part, on_read);
}

static void on_read(uv_work_t *work, int status)
{
    struct part_reader *reader = OWNER(work, struct part_reader, work);

    (void)status;
    loop_enter(work->loop);
    record_send_part(reader->part);
    read_next(reader);
}

void part_reader_read(struct part_reader *reader, struct part *part)
{
    list_append(&reader->waiting, &part->place);
    if (!reader->part)
        read_next(reader);
}

void part_reader_init(struct part_reader *reader, uv_loop_t *loop, const char *folder)
{
    reader->loop = loop;
    reader->folder = folder;
    list_init(&reader->waiting);
}
