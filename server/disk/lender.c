#include "server/disk/lender.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/commands/record.h"
#include "server/disk/folder.h"

static const char *last_error(void)
{
    return uv_strerror(uv_translate_sys_error(errno));
}

/* Returns NULL, or why it cannot. */
static const char *read_from(struct lender *lender, int fd)
{
    struct part *part = lender->part;
    struct stat status;

    if (fstat(fd, &status) != 0)
        return last_error();
    if (!folder_record_is_finished(fd, status.st_size))
        return "it was not written to its end";

    ssize_t len = pread(fd, lender->bytes, sizeof lender->bytes, (off_t)part->from);
    if (len < 0)
        return last_error();
    part->size = (uint64_t)status.st_size;
    part->bytes = (struct span){ lender->bytes, (size_t)len };
    return NULL;
}

static void read_part(uv_work_t *work)
{
    struct lender *lender = OWNER(work, struct lender, work);
    struct part *part = lender->part;

    /* After a restart the name comes from a file, which must not lead out of the folder. */
    if (strchr(part->name, '/')) {
        part->fault = "that is not the name of a record";
        return;
    }

    int fd = open(path_in(lender->folder, part->name).text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    part->fault = fd < 0 ? last_error() : read_from(lender, fd);
    if (fd >= 0)
        close(fd);
}

static void on_read(uv_work_t *work, int status);

static void read_next(struct lender *lender)
{
    lender->part = OWNER(list_first(&lender->waiting), struct part, place);
    if (!lender->part)
        return;
    list_remove(&lender->part->place);
    uv_queue_work(lender->loop, &lender->work, read_part, on_read);
}

static void on_read(uv_work_t *work, int status)
{
    struct lender *lender = OWNER(work, struct lender, work);

    (void)status;
    loop_enter(work->loop);
    record_send_part(lender->part);
    read_next(lender);
}

void lender_read(struct lender *lender, struct part *part)
{
    list_append(&lender->waiting, &part->place);
    if (!lender->part)
        read_next(lender);
}

void lender_init(struct lender *lender, uv_loop_t *loop, const char *folder)
{
    lender->loop = loop;
    lender->folder = folder;
    list_init(&lender->waiting);
}
