#include "tests/sim/crash.h"

#include "tests/sim/minutes.h"

enum { VERSIONS = 4 };

/* The newest first. */
static struct version {
    struct buffer text;
    size_t files; /* how many were finished when it was stored */
} versions[VERSIONS];
static size_t version_count;

static size_t finished_files(void)
{
    size_t count = 0;

    for (const struct sim_record *record = sim.records; record; record = record->next)
        count += record->finished;
    return count;
}

void crash_note_evening(void)
{
    const struct buffer *text = sim.evenings ? &sim.evenings->text : NULL;

    if (!text || !text->len || (version_count && strcmp(text->bytes, versions->text.bytes) == 0))
        return;
    if (version_count == VERSIONS)
        buffer_fini(&versions[--version_count].text);
    memmove(versions + 1, versions, version_count++ * sizeof *versions);
    *versions = (struct version){ .files = finished_files() };
    append(&versions->text, contents(text));
}

void crash_sync(void)
{
    while (version_count)
        buffer_fini(&versions[--version_count].text);
}

/* The next server has to complete it. */
static void cut_after_end(struct sim_record *record)
{
    char *end = strstr(record->text.bytes, "\nEND ");
    char *rest = strchr(end + 1, '\n') + 1;

    *rest = '\0';
    record->text.len = (size_t)(rest - record->text.bytes);
    record->finished = false;
}

bool crash_lose_writes(struct dice *dice)
{
    if (version_count < 2)
        return false;

    const struct version *version = &versions[1 + dice_roll(dice, version_count - 1)];
    struct sim_record *last = sim.records;
    bool behind = version->files < finished_files();

    sim.evenings->text.len = 0;
    append(&sim.evenings->text, contents(&version->text));
    if (behind && last->finished && !minutes_is_amendment(last) && dice_one_in(dice, 3))
        cut_after_end(last);
    return behind;
}
