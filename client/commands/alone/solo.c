/* race2048 solo: a race of one, on a server of its own. With one life, a stuck board ends it. To go
 * on with a game, or to play on past its target, it starts a server that picks the game up. */
#include <stdio.h>

#include "client/commands/commands.h"
#include "client/commands/live.h"
#include "client/practice/bests.h"
#include "client/practice/desk.h"
#include "client/practice/offer.h"
#include "client/study/sequel.h"
#include "client/system/launch.h"
#include "client/system/record_file.h"
#include "client/system/terminal.h"

static struct solo {
    struct desk desk;
    bool has_desk; /* without a state folder there is none, and nothing is kept */
    struct rules rules;
    struct splits splits;
    char token[TOKEN_SIZE]; /* for the game that is laid out on the desk; else empty */
    uint32_t race;          /* that the splits are of, on the present server; 0 before its first */
    bool game_over;
    char record[128]; /* the name of the last game that ended */
} solo;

static uint64_t on_news(struct client *client, uint64_t now_ms)
{
    struct view *view = &client->view;
    bool racing = view->phase == PHASE_RACING && view->state != RACER_WAITING;
    bool just_ended = view->result.known && !solo.game_over;
    char news[NOTICE_SIZE];

    if (racing && view->race != solo.race) {
        if (solo.race)
            splits_next_game(&solo.splits);
        solo.race = view->race;
        solo.splits.known_tiles = view->fixed_seed;
    }
    solo.game_over = view->result.known;
    if (just_ended)
        text_copy(solo.record, sizeof solo.record, view->result.record);
    if ((racing || just_ended) &&
        splits_note(&solo.splits, &view->rules, &view->game,
                    just_ended ? view->result.ms : view_clock_ms(view, now_ms), news, sizeof news))
        view_notify(view, news, now_ms);
    return solo.has_desk ? desk_follow(&solo.desk, &view->result, now_ms) : NEVER;
}

static void read_game(struct recording *game, const char *path)
{
    recording_init(game);
    record_file_read(path, &game->reader, NULL, true);
}

static void take_up(struct recording *game, const struct options *options)
{
    desk_lay_out(&solo.desk, game, options->host_key != NULL, solo.token);
    solo.splits.game = feats_of_recording(game);
}

/* Leaves a desk taken only if the user goes on. A new game then has the rules that were asked for.
 */
static enum offer_answer offer_kept_game(const struct asked_rules *asked,
                                         const struct options *options)
{
    struct recording game;

    if (!desk_take_kept(&solo.desk, asked, options->records))
        return OFFER_NEW_GAME;
    read_game(&game, solo.desk.kept.text);

    bool replaced = solo_rules_equal(&solo.desk.rules, &asked->rules);
    enum offer_answer answer = offer_game(&game, replaced);
    if (answer == OFFER_GO_ON)
        take_up(&game, options);
    if (answer == OFFER_NEW_GAME && replaced)
        desk_shelve_kept(&solo.desk);
    if (answer != OFFER_GO_ON)
        desk_leave(&solo.desk);
    recording_fini(&game);
    return answer;
}

/* Runs one server for as long as the user plays on it. */
static int sit(const struct options *options)
{
    struct options for_server = *options, for_seat = *options;
    struct server_flags flags;

    solo_rules_to_flags(
        &solo.rules,
        (const char *[]){ "--title", "solo", "--countdown", "0", "--grace", "1", NULL }, &flags);
    if (solo.has_desk) {
        for_server.records = solo.desk.folder.text;
        for_seat.records = solo.desk.shelf.text;
    }
    solo.race = 0;
    solo.splits.best = bests_read(&solo.rules).feats;

    struct live_setup setup = {
        MODE_SOLO,
        launch_private_server(flags.words, &for_server),
        .on_news = on_news,
        .token = solo.token,
        .splits = &solo.splits,
        .keeps_game = solo.has_desk,
    };
    int status = live_run(&setup, &for_seat);
    launch_end_private_server();
    return status;
}

static void play_on(const struct options *options)
{
    struct recording game;

    desk_tidy(&solo.desk);
    desk_check(&solo.desk);
    read_game(&game, path_in(solo.desk.shelf.text, solo.record).text);
    take_up(&game, options);
    recording_fini(&game);
}

int cmd_solo(struct options *options)
{
    struct asked_rules asked = solo_rules_from_flags(options->server_flags);
    int status;

    terminal_open("run it in one");
    solo.splits.game = feats_none();

    enum offer_answer answer = offer_kept_game(&asked, options);
    if (answer == OFFER_QUIT) {
        terminal_close();
        return 0;
    }
    solo.has_desk =
        answer == OFFER_GO_ON || desk_take_empty(&solo.desk, &asked.rules, options->records);
    solo.rules = solo.has_desk ? solo.desk.rules : asked.rules;
    while ((status = sit(options)) == LIVE_PLAY_ON)
        play_on(options);
    if (!solo.has_desk)
        return status;

    desk_close(&solo.desk);
    if (*solo.desk.kept.text)
        puts("Your game is kept; race2048 solo offers to go on with it.");
    return status;
}
