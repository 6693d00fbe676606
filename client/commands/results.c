/* race2048 results: a league table from records. It holds one record at a time, and remembers only
 * the people, and a path and a key for each race. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "client/commands/commands.h"
#include "client/league/dates.h"
#include "client/league/file_list.h"
#include "client/league/report.h"
#include "client/system/fail.h"
#include "client/system/record_file.h"
#include "client/system/state_folder.h"

struct results {
    const struct options *options;
    const struct report *report;
    time_t since;
    struct league leagues[KINDS_OF_TILES];
    struct tree races_seen;
    size_t whole, skipped; /* files */
    bool path_failed;
};

/* A race is known by its header. Races on one fixed seed can even share that, so for them the sum
 * of the whole record is added. */
static struct key key_of_race(const struct record_reader *record)
{
    const struct record_header *header = &record->header;
    struct payload identity;

    payload_start(&identity, header->room);
    payload_number(&identity, "race", header->race);
    payload_text(&identity, "date", header->date);
    payload_hex(&identity, "seed", record->race.seed.bytes, sizeof record->race.seed.bytes);
    payload_number(&identity, "sum", header->fixed_seed ? record->sum : 0);
    return key_of(identity.text, identity.len);
}

static _Noreturn void fail_for_memory(void)
{
    fail(STATUS_FAILED, "there is no memory for this many races; narrow them with --since");
}

static bool is_first_sight(struct results *results, const struct record_reader *record)
{
    struct key key = key_of_race(record);

    if (tree_find(&results->races_seen, key))
        return false;
    struct node *node = calloc(1, sizeof *node);
    if (!node)
        fail_for_memory();
    tree_put(&results->races_seen, node, key);
    return true;
}

static void take_race(struct results *results, struct record_reader *record)
{
    const struct options *options = results->options;
    enum tiles tiles = record->header.fixed_seed ? TILES_KNOWN : TILES_FRESH;
    time_t when = date_of_record(record->header.date);

    if (record->reason == END_CANCELLED || when < results->since ||
        (options->room_given && strcmp(options->room, record->header.room) != 0) ||
        !is_first_sight(results, record))
        return;
    if (!league_add(&results->leagues[tiles], &record->race, when))
        fail_for_memory();
    if (options->each)
        results->report->race(record, when);
}

static void take_file(struct results *results, const char *path)
{
    struct record_reader record = { 0 };
    enum record_status status = record_file_try(path, &record, NULL);

    if (status == RECORD_WHOLE)
        take_race(results, &record);
    else if (status == RECORD_UNREADABLE)
        complain("skipped %s: %s", path, record.fault);
    else
        complain("skipped %s, line %" PRIu64 ": %s", path, record.line, record.fault);
    results->whole += status == RECORD_WHOLE;
    results->skipped += status != RECORD_WHOLE;
    record_reader_fini(&record);
}

static void take_paths(struct results *results, char *const *paths)
{
    struct file_list files = file_list_gather(paths);

    results->path_failed = files.incomplete;
    for (size_t i = 0; i < files.count; i++)
        take_file(results, files.paths[i]);
    file_list_fini(&files);
}

static void explain_no_races(const struct results *results)
{
    const struct options *options = results->options;

    if (results->whole && (options->since || options->room_given))
        complain("no race is left after --since and --room; try without them");
    else if (*options->paths)
        complain("there is no finished race there");
    else
        complain("you have no finished races yet; play one, or name a folder of records");
}

static void results_fini(struct results *results)
{
    for (enum tiles tiles = 0; tiles < KINDS_OF_TILES; tiles++)
        league_fini(&results->leagues[tiles]);
    while (results->races_seen.root) {
        struct node *node = results->races_seen.root;
        tree_remove(&results->races_seen, node);
        free(node);
    }
}

int cmd_results(struct options *options)
{
    struct results results = { options, options->csv ? &report_csv : &report_text };
    const char *fault =
        options->since ? date_parse(options->since, time(NULL), &results.since) : NULL;

    if (fault)
        fail(STATUS_USAGE, "--since %s: %s", options->since, fault);
    results.report->begin(options->each);
    if (*options->paths) {
        take_paths(&results, options->paths);
    } else {
        struct path own = state_path("records/");
        if (*own.text)
            take_paths(&results, (char *[]){ own.text, NULL });
    }
    results.report->end(results.leagues, options->each);
    if (!results.races_seen.root && !results.path_failed)
        explain_no_races(&results);
    results_fini(&results);
    if (fflush(stdout) != 0 || ferror(stdout))
        fail(STATUS_FAILED, "cannot write the results: %s", strerror(errno));
    return results.path_failed || (results.skipped && !results.whole) ? STATUS_FAILED : 0;
}
