/* race2048 ghost: a race on a record's tiles against its players, on a server of its own. */
#include <sodium.h>

#include "client/commands/commands.h"
#include "client/commands/live.h"
#include "client/practice/bests.h"
#include "client/practice/desk.h"
#include "client/practice/ghosts.h"
#include "client/system/fail.h"
#include "client/system/launch.h"
#include "client/system/record_file.h"
#include "client/system/terminal.h"

enum { LOOK_AGAIN_MS = 200 };
/* Whoever is beaten by a ghost wants to know by how much. */
#define FINISH_S "1800"

static struct ghosts ghosts;
static struct addrinfo *server;
static struct desk desk;
static bool has_desk; /* without a state folder there is none */

/* The ghosts come once the user has a seat, who is thus the host. */
static void open_race(struct client *client, uint64_t now_ms)
{
    static bool joined, started;
    char notice[NOTICE_SIZE];

    if (!joined)
        ghosts_join(&ghosts, server, &client->config);
    joined = true;
    if (started || client->view.table.players <= ghosts.count)
        return;
    started = true;
    client_command(client, TAG_OTHER, "START");
    if (ghosts.left_out)
        view_notify(&client->view,
                    text_format(notice, sizeof notice, "The best %zu of %zu are here.",
                                ghosts.count, ghosts.count + ghosts.left_out),
                    now_ms);
}

static uint64_t on_news(struct client *client, uint64_t now_ms)
{
    const struct view *view = &client->view;

    if (client->state != CLIENT_SEATED)
        return NEVER;
    if (ghosts_trouble(&ghosts))
        fail(STATUS_FAILED, "a ghost has no seat (%s); try without server flags",
             ghosts_trouble(&ghosts));
    open_race(client, now_ms);
    /* Only the user is waited for once there is a winner. And a record that was stopped leaves
     * ghosts with boards that will never move again. */
    if (view->phase == PHASE_RACING && view->state != RACER_WAITING && !view_in_play(view) &&
        !client->unanswered && (view->winner.id || ghosts_are_done(&ghosts, view->race)))
        client_command(client, TAG_QUIET, "STOP");
    /* What happens to a ghost is not always news to this seat. */
    if (!view_in_play(view) && !view->result.known)
        return now_ms + LOOK_AGAIN_MS;
    return has_desk ? desk_follow(&desk, &view->result, now_ms) : NEVER;
}

/* Under the rules that the flags ask for, or else those of the last solo game. */
static struct path find_own_best(struct asked_rules *asked)
{
    if (!asked->any)
        bests_latest_rules(&asked->rules);

    struct bests bests = bests_read(&asked->rules);
    if (!*bests.record.text)
        fail(STATUS_FAILED,
             "you have no best game%s yet; finish one in race2048 solo, or give a "
             "record: race2048 ghost FILE",
             asked->any ? " under these rules" : "");
    return bests.record;
}

/* Returns the rules to race under. Only a whole record will do: the tiles of an unfinished one are
 * still a secret. */
static struct rules read_challenge(const struct options *options, struct recording *recording)
{
    struct asked_rules asked = solo_rules_from_flags(options->server_flags);
    struct path best = { "" };

    if (asked.seed || (options->file && asked.any))
        fail(STATUS_USAGE, "a record brings its own tiles and rules; leave those flags out");
    if (!options->file)
        best = find_own_best(&asked);

    const char *path = options->file ? options->file : best.text;
    recording_init(recording);
    record_file_read(path, &recording->reader, NULL, false);
    ghosts_choose(&ghosts, recording);
    if (!ghosts.count)
        fail(STATUS_FAILED, "nobody made a move in %s; give another record", path);
    /* One's best may have been played on to a higher target. */
    return options->file ? recording->reader.race.rules : asked.rules;
}

int cmd_ghost(struct options *options)
{
    static struct recording recording;
    struct rules rules = read_challenge(options, &recording);
    const struct seed *seed = &recording.reader.race.seed;
    char hex[2 * sizeof seed->bytes + 1];
    struct options for_server = *options;
    struct server_flags flags;

    sodium_bin2hex(hex, sizeof hex, seed->bytes, sizeof seed->bytes);
    solo_rules_to_flags(&rules,
                        (const char *[]){ "--title", "ghosts", "--seed", hex, "--finish", FINISH_S,
                                          "--max-rate", "0", NULL },
                        &flags);
    terminal_open("run it in one");
    has_desk = desk_take_empty(&desk, NULL, options->records);
    if (has_desk) {
        for_server.records = desk.folder.text;
        options->records = desk.shelf.text;
    }

    struct live_setup setup = { MODE_GHOST, launch_private_server(flags.words, &for_server),
                                .on_news = on_news };
    server = link_resolve(&setup.address);

    int status = live_run(&setup, options);
    launch_end_private_server();
    if (has_desk)
        desk_close(&desk);
    ghosts_fini(&ghosts);
    uv_freeaddrinfo(server);
    recording_fini(&recording);
    return status;
}
