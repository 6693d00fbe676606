#include "client/system/record_copy.h"

#include <string.h>
#include <unistd.h>

#include "client/system/state_folder.h"
#include "core/util/text.h"
#include "proto/record/amendment.h"
#include "proto/record/reader.h"

enum { NAMESAKES_MAX = 100 };

/* The length of the name without its suffix; 0 if it could be anything but a record's plain name.
 */
static int stem_of(const char *name)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    size_t len = strspn(name, plain);

    return strcmp(name + len, RECORD_SUFFIX) == 0 ? (int)len : 0;
}

/* One that is unfinished must not get in: a server that this user starts would pick it up. */
static bool verifies(struct span record)
{
    struct record_reader reader = { 0 };
    enum record_status status = record_read_whole(&reader, record);

    record_reader_fini(&reader);
    return status == RECORD_WHOLE;
}

static bool holds(const char *path, struct span record)
{
    struct buffer there = { 0 };
    bool same = file_read(path, record.len, &there) == 0 && there.len == record.len &&
                memcmp(there.bytes, record.bytes, record.len) == 0;

    buffer_fini(&there);
    return same;
}

const char *record_copy_keep(const char *name, struct span record, struct path *path)
{
    int stem = stem_of(name);
    char place[256];

    if (!stem)
        return "the server gave it a strange name";
    if (!verifies(record))
        return "it does not verify";
    /* Another server may have given another race this name. */
    for (int copy = 1; copy <= NAMESAKES_MAX; copy++) {
        if (copy == 1)
            text_format(place, sizeof place, "records/%s", name);
        else
            text_format(place, sizeof place, "records/%.*s-%d" RECORD_SUFFIX, stem, name, copy);
        *path = state_make_path(place);
        if (!*path->text)
            return "there is no state folder to write in";
        if (access(path->text, F_OK) != 0) {
            int error = file_replace(path->text, record, 0600);
            return error ? strerror(error) : NULL;
        }
        if (holds(path->text, record))
            return NULL;
    }
    return "too many records have its name";
}

void record_copy_keep_amendments(struct buffer *amendments)
{
    const struct filed_amendment *filed;

    for (size_t i = 0; (filed = buffer_item(amendments, i, sizeof *filed)); i++) {
        struct payload line;
        uint64_t sum = 0;
        char place[128];

        text_format(place, sizeof place, "records/%s-%s-%u" AMENDMENT_SUFFIX, filed->header.evening,
                    filed->header.room, filed->number);
        amendment_describe(&line, filed);
        record_seal(&sum, &line);
        file_replace(state_make_path(place).text, (struct span){ line.text, line.len }, 0600);
    }
    buffer_fini(amendments);
}
