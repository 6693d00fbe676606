/* race2048 results: tables and champions from records. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "client/system/fail.h"
#include "client/system/state_folder.h"
#include "client/tools/records/record_file.h"
#include "client/tools/results/dates.h"
#include "client/tools/results/file_list.h"
#include "client/tools/results/report.h"
#include "client/tools/tools.h"

struct results {
    const struct options *options;
    time_t since;
    struct league league;
    size_t whole, skipped; /* files */
    bool path_failed;
};

static void check_memory(bool enough)
{
    if (!enough)
        fail(STATUS_FAILED, "there is no memory for this many races; narrow them with --since");
}

static void take_race(struct results *results, struct record_reader *record)
{
    const struct options *options = results->options;
    time_t when = date_of_record(record->header.date);

    if (when >= results->since &&
        (!options->room_given || strcmp(options->room, record->header.room) == 0))
        check_memory(league_add_race(&results->league, record, when));
}

static bool take_record(struct results *results, const char *path)
{
    struct record_reader record = { 0 };
    enum record_status status = record_file_try(path, &record, NULL);

    if (status == RECORD_WHOLE)
        take_race(results, &record);
    else if (status == RECORD_UNREADABLE)
        complain("skipped %s: %s", path, record.fault);
    else
        complain("skipped %s, line %" PRIu64 ": %s", path, record.line, record.fault);
    record_reader_fini(&record);
    return status == RECORD_WHOLE;
}

static bool take_amendment(struct results *results, const char *path)
{
    struct buffer text = { 0 };
    struct filed_amendment filed;
    int error = file_read(path, 2 * (size_t)PAYLOAD_MAX, &text);
    bool sound = !error && amendment_from_file((struct span){ text.bytes, text.len }, &filed);

    buffer_fini(&text);
    if (sound)
        check_memory(league_add_amendment(&results->league, &filed));
    else
        complain("skipped %s: %s", path,
                 error ? strerror(error) : "this amendment is damaged, or from a later release");
    return sound;
}

static void take_paths(struct results *results, char *const *paths)
{
    struct file_list files = file_list_gather(paths);

    results->path_failed = files.incomplete;
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.paths[i];
        bool whole = path_ends_with(path, AMENDMENT_SUFFIX) ? take_amendment(results, path)
                                                            : take_record(results, path);
        results->whole += whole;
        results->skipped += !whole;
    }
    file_list_fini(&files);
}

static void explain_no_races(const struct results *results)
{
    const struct options *options = results->options;

    if (results->league.races.len || (results->whole && (options->since || options->room_given)))
        complain("no race is left after the flags that narrow them; try without those");
    else if (*options->paths)
        complain("there is no finished race there");
    else
        complain("you have no finished races yet; play one, or name a folder of records");
}

int cmd_results(struct options *options)
{
    struct results results = { options,
                               .league = { options->without, options->no_bots, options->evening } };
    struct league *league = &results.league;
    const char *fault =
        options->since ? date_parse(options->since, time(NULL), &results.since) : NULL;

    if (fault)
        fail(STATUS_USAGE, "--since %s: %s", options->since, fault);
    if (*options->paths) {
        take_paths(&results, options->paths);
    } else {
        struct path own = state_make_path("records/");
        if (*own.text)
            take_paths(&results, (char *[]){ own.text, NULL });
    }
    check_memory(league_count(league));
    (options->csv ? report_csv : report_text)(league, options->each);
    if (!league->evenings[TILES_FRESH] && !league->evenings[TILES_KNOWN] && !results.path_failed)
        explain_no_races(&results);
    league_fini(league);
    if (fflush(stdout) != 0 || ferror(stdout))
        fail(STATUS_FAILED, "cannot write the results: %s", strerror(errno));
    return results.path_failed || (results.skipped && !results.whole) ? STATUS_FAILED : 0;
}
