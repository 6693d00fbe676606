#include "client/tools/results/file_list.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>

#include "client/system/fail.h"
#include "proto/files/file.h"

#define REMEDY "give records, or folders of them"

static void add_path(struct buffer *found, const char *path)
{
    char *copy = strdup(path);

    if (!copy || !buffer_append(found, &copy, sizeof copy))
        fail(STATUS_FAILED, "there is no memory for this many files; give fewer");
}

/* Returns false if the entry could not be read. */
static bool take_entry(struct buffer *found, FTS *walk, FTSENT *entry)
{
    bool named = entry->fts_level == FTS_ROOTLEVEL;
    int kind = entry->fts_info;

    if (!named && entry->fts_name[0] == '.') {
        fts_set(walk, entry, FTS_SKIP);
    } else if (kind == FTS_F || kind == FTS_SLNONE || (kind == FTS_DEFAULT && named)) {
        add_path(found, entry->fts_path);
    } else if (kind == FTS_DEFAULT) {
        /* A pipe that happens to lie in a folder would be waited on for ever. */
        complain("skipped %s: this is not a plain file", entry->fts_path);
    } else if (kind == FTS_DNR || kind == FTS_ERR || kind == FTS_NS) {
        complain("cannot read %s (%s); " REMEDY, entry->fts_path, strerror(entry->fts_errno));
        return false;
    }
    return true;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(path_name(*(char *const *)a), path_name(*(char *const *)b));
}

struct file_list file_list_gather(char *const *paths)
{
    FTS *walk = fts_open(paths, FTS_LOGICAL, NULL);
    struct file_list list = { 0 };
    struct buffer found = { 0 };

    if (!walk)
        fail(STATUS_FAILED, "cannot read those paths (%s); " REMEDY, strerror(errno));
    for (FTSENT *entry; (entry = fts_read(walk));)
        list.incomplete |= !take_entry(&found, walk, entry);
    fts_close(walk);

    buffer_sort(&found, sizeof *list.paths, by_name);
    list.paths = (void *)found.bytes;
    list.count = found.len / sizeof *list.paths;
    return list;
}

void file_list_fini(struct file_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->paths[i]);
    free(list->paths);
}
