#include "client/tools/solo/bests.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "client/system/state_folder.h"
#include "client/tools/records/record_file.h"
#include "client/tools/solo/solo_rules.h"
#include "core/util/text.h"

#define LATEST_RULES "solo/bests/latest-rules"

/* Who holds what. Of two equals, the earlier does. */
struct holders {
    struct milestones milestones;
    struct path of_score, of_time[TILE_POWER_MAX + 1];
    const struct rules *rules;
};

static struct path folder_for(const struct rules *rules)
{
    char name[128], start[32] = "";

    if (rules->start.size)
        text_format(start, sizeof start, "-start-%016" PRIx64,
                    key_of(rules->start.cells, (size_t)board_cells(&rules->start)).major);
    text_format(name, sizeof name, "solo/bests/%ux%u-to-%u-lives-%u-limit-%u%s", rules->size,
                rules->size, rules->target, rules->lives, rules->time_limit_s, start);
    return state_path(name);
}

/* False for a file that is no whole record on unknown tiles. */
static bool read_milestones(const char *path, struct milestones *milestones)
{
    struct recording recording;

    recording_init(&recording);

    bool counts = record_file_try(path, &recording.reader, NULL) == RECORD_WHOLE &&
                  !recording.reader.header.fixed_seed;
    if (counts)
        *milestones = milestones_of_recording(&recording);
    recording_fini(&recording);
    return counts;
}

static void consider(const char *path, void *context)
{
    struct holders *holders = context;
    struct milestones milestones;
    struct path holder;

    if (!read_milestones(path, &milestones))
        return;
    snprintf(holder.text, sizeof holder.text, "%s", path);
    if (milestones.score > holders->milestones.score)
        holders->of_score = holder;
    for (size_t power = 0; power < COUNT_OF(milestones.reached_ms); power++)
        if (milestones.reached_ms[power] < holders->milestones.reached_ms[power])
            holders->of_time[power] = holder;
    milestones_merge(&holders->milestones, &milestones);
}

static void find_holders(struct holders *holders, const struct rules *rules)
{
    *holders = (struct holders){ .milestones = milestones_none(), .rules = rules };
    folder_each(folder_for(rules).text, RECORD_SUFFIX, consider, holders);
}

struct bests bests_read(const struct rules *rules)
{
    static struct holders holders;

    find_holders(&holders, rules);

    const struct path *fastest = &holders.of_time[__builtin_ctz(rules->target)];
    return (struct bests){ holders.milestones, *fastest->text ? *fastest : holders.of_score };
}

/* Times past the target come from games that were played on. */
static bool holds_a_best(const struct holders *holders, const char *path)
{
    uint8_t powers[SPLIT_TILES_MAX];

    split_tiles(holders->rules, powers);
    for (size_t power = powers[0]; power < COUNT_OF(holders->of_time); power++)
        if (strcmp(holders->of_time[power].text, path) == 0)
            return true;
    return strcmp(holders->of_score.text, path) == 0;
}

/* A file that cannot be read may be a later release's, and is left alone. */
static void remove_if_beaten(const char *path, void *context)
{
    struct milestones milestones;

    if (!holds_a_best(context, path) && read_milestones(path, &milestones))
        unlink(path);
}

int bests_offer(const struct rules *rules, const char *name, struct span record)
{
    static struct holders holders;
    struct path folder = folder_for(rules), path = path_in(folder.text, name);
    int error = path_make_folders(path, 0700);

    if (error || (error = file_replace(path.text, record, 0644)))
        return error;
    find_holders(&holders, rules);
    folder_each(folder.text, RECORD_SUFFIX, remove_if_beaten, &holders);
    return solo_rules_save(state_path(LATEST_RULES).text, rules);
}

void bests_latest_rules(struct rules *rules)
{
    solo_rules_load(state_path(LATEST_RULES).text, rules);
}
