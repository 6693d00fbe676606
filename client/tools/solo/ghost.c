/* race2048 ghost: a race on a record's tiles, against its players. */
#include <sodium.h>

#include "client/system/fail.h"
#include "client/system/terminal.h"
#include "client/tools/records/record_file.h"
#include "client/tools/solo/bests.h"
#include "client/tools/solo/game.h"
#include "client/tools/tools.h"
#include "proto/settings.h"

enum { COUNTDOWN_MS = 3000 };
enum { FINISH_S = 1800 }; /* whoever is beaten by a ghost wants to know by how much */

/* Under the rules that the flags ask for, or else those of the last solo game. */
static struct path find_own_best(struct asked_rules *asked)
{
    if (!asked->any)
        bests_latest_rules(&asked->rules);

    struct bests bests = bests_read(&asked->rules);
    if (!*bests.record.text)
        fail(STATUS_FAILED,
             "you have no best game%s yet; finish one in %s solo, or give a "
             "record: %s ghost FILE",
             asked->any ? " under these rules" : "", own_command(), own_command());
    return bests.record;
}

/* Puts the tiles and the rules of the race in `asked`. Only a whole record will do: the tiles of an
 * unfinished one are still a secret. */
static void read_challenge(const struct options *options, struct asked_rules *asked,
                           struct ghosts *ghosts)
{
    static struct recording recording;
    static char seed[2 * sizeof(struct seed) + 1];
    const struct race *race = &recording.reader.race;
    struct path best = { "" };

    if (asked->seed || (options->file && asked->any))
        fail(STATUS_USAGE, "a record brings its own tiles and rules; leave those flags out");
    if (!options->file)
        best = find_own_best(asked);

    const char *path = options->file ? options->file : best.text;
    recording_init(&recording);
    record_file_read(path, &recording.reader, NULL, false);
    ghosts_choose(ghosts, &recording, options->name);
    if (!ghosts->count)
        fail(STATUS_FAILED, "nobody made a move in %s; give another record", path);
    asked->seed = sodium_bin2hex(seed, sizeof seed, race->seed.bytes, sizeof race->seed.bytes);
    /* One's own best may have been played on to a higher target, so it has the rules asked for. */
    if (options->file) {
        settings_copy(&asked->rules, &race->rules, settings_bit("preset"));
        asked->rules.start = race->rules.start;
    }
    if (!asked->rules.finish_s)
        asked->rules.finish_s = FINISH_S;
}

int cmd_ghost(struct options *options)
{
    static struct solo_game game;
    static struct ghosts ghosts;
    struct asked_rules asked = solo_rules_from_flags(options->server_flags, COUNTDOWN_MS);

    read_challenge(options, &asked, &ghosts);
    solo_game_init(&game, options, &asked, &ghosts);
    terminal_open("run it in one");
    if (asked.needs_server)
        return solo_game_serve(&game);
    solo_game_new(&game, terminal_now_ms());
    return solo_game_show(&game);
}
