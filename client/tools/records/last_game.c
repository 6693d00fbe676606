/* Finding the user's last game, among the races, the solo games that ended and those that are kept.
 * Records are read from the latest back, so it is nearly always the first. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <uv.h>

#include "client/system/fail.h"
#include "client/system/state_folder.h"
#include "client/tools/records/record_file.h"

struct candidate {
    int64_t changed_ns;
    bool alone;
    char *path;
};

struct search {
    struct buffer candidates;
    bool alone; /* the games in the folder that is being listed are the user's, by whatever name */
};

static void add_candidate(const char *path, void *context)
{
    struct search *search = context;
    uv_fs_t status;

    if (uv_fs_stat(NULL, &status, path, NULL) == 0 && S_ISREG(status.statbuf.st_mode)) {
        uv_timespec_t changed = status.statbuf.st_mtim;
        struct candidate candidate = { changed.tv_sec * INT64_C(1000000000) + changed.tv_nsec,
                                       search->alone, strdup(path) };
        if (!candidate.path || !buffer_append(&search->candidates, &candidate, sizeof candidate))
            fail(STATUS_FAILED, "there is no memory for this many records; give the path of one");
    }
    uv_fs_req_cleanup(&status);
}

static void add_folder(const char *path, void *search)
{
    folder_each(path, RECORD_SUFFIX, add_candidate, search);
}

static int latest_first(const void *a, const void *b)
{
    const struct candidate *one = a, *other = b;

    return (one->changed_ns < other->changed_ns) - (one->changed_ns > other->changed_ns);
}

static bool was_played(const struct candidate *candidate, const char *name)
{
    struct recording recording;

    recording_init(&recording);

    enum record_status status = record_file_try(candidate->path, &recording.reader, NULL);
    const struct racer *own = recording_find(&recording, name);
    bool moved = candidate->alone ? recording.reader.moves > 0 : own && racer_has_moved(own);
    recording_fini(&recording);
    return moved && record_is_sound(status);
}

const char *record_file_last(const char *name, bool named)
{
    static struct path last;
    struct search search = { 0 };
    struct candidate *each;

    add_folder(state_path("records").text, &search);
    search.alone = !named;
    add_folder(state_path("solo/records").text, &search);
    folder_each(state_path("solo/playing").text, "", add_folder, &search);
    buffer_sort(&search.candidates, sizeof *each, latest_first);
    for (size_t i = 0; (each = buffer_item(&search.candidates, i, sizeof *each)); i++) {
        if (!*last.text && was_played(each, name))
            snprintf(last.text, sizeof last.text, "%s", each->path);
        free(each->path);
    }
    buffer_fini(&search.candidates);
    if (!*last.text)
        fail(STATUS_FAILED, "no game of %s is kept here yet; play one, or give a record's path",
             name);
    return last.text;
}
