/* At start-up: brings the evenings into line with the finished records and the amendments, which
 * reach the disk first. It runs before any client is served, so it blocks. */
#include "server/disk/store.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/disk/folder.h"
#include "server/flow/restore.h"

/* A file of this server's that an evening may lack. */
struct candidate {
    char name[256];
    struct filed_amendment filed; /* of a record, only the header, and UINT32_MAX as its number */
};

struct search {
    const struct recorder *recorder;
    struct buffer candidates;
};

/* Only what was written shortly before the last server stopped can be missing. */
static bool read_first_line(const struct recorder *recorder, const char *name, struct message *line)
{
    int fd = folder_open_file(recorder->folder, name);
    struct stat status;

    if (fd < 0)
        return false;

    bool recent = fstat(fd, &status) == 0 && !folder_is_stale(status.st_mtime + STALE_S);
    bool sound = recent && folder_read_first_line(fd, line);
    close(fd);
    return sound;
}

static bool is_candidate(const struct recorder *recorder, struct candidate *candidate)
{
    struct filed_amendment *filed = &candidate->filed;
    struct message line;

    if (!read_first_line(recorder, candidate->name, &line))
        return false;
    filed->number = UINT32_MAX;
    if (!(message_is(&line, "RECORD") ? record_read_header(&line, &filed->header)
                                      : amendment_read(&line, filed)))
        return false;
    return strcmp(filed->header.server, recorder->journals.server) == 0 &&
           restore_lacks_race(recorder->hub, &filed->header);
}

static void consider(const char *path, void *context)
{
    struct search *search = context;
    struct candidate candidate = { 0 };

    snprintf(candidate.name, sizeof candidate.name, "%s", path_name(path));
    if (is_candidate(search->recorder, &candidate) &&
        !buffer_append(&search->candidates, &candidate, sizeof candidate))
        log_write(&search->recorder->hub->log, "memory", "out of memory for %s", candidate.name);
}

static int earliest_first(const void *first, const void *second)
{
    return amendment_compare(&((const struct candidate *)first)->filed,
                             &((const struct candidate *)second)->filed);
}

static void take_record(const struct recorder *recorder, const char *name)
{
    struct record_reader reader = { 0 };
    int fd = folder_open_file(recorder->folder, name);

    if (fd < 0)
        return;
    if (file_read_record(fd, &reader, NULL) == RECORD_WHOLE)
        restore_finished_race(recorder->hub, &reader, name);
    record_reader_fini(&reader);
    close(fd);
}

void catch_up_run(struct recorder *recorder)
{
    struct search search = { recorder };
    const struct candidate *next;

    folder_each(recorder->folder, RECORD_SUFFIX, consider, &search);
    folder_each(recorder->folder, AMENDMENT_SUFFIX, consider, &search);
    buffer_sort(&search.candidates, sizeof *next, earliest_first);
    for (size_t i = 0; (next = buffer_item(&search.candidates, i, sizeof *next)); i++) {
        if (next->filed.number == UINT32_MAX)
            take_record(recorder, next->name);
        else
            restore_amendment(recorder->hub, &next->filed);
    }
    buffer_fini(&search.candidates);
}
