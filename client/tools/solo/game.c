/* The race itself is a local game, which writes its record into a game file. Nothing here has a
 * timer: solo_game_update works out from the clock whatever has happened since it was last called
 * (the countdown's end, ghosts' moves, the time limit), and is called before every key and picture.
 * It ends by describing the race in a view, as a server would, so the usual screens can draw it.
 *
 * To go on with a game, its moves are made again in a new local game. */
#include "client/tools/solo/game.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "client/system/fail.h"
#include "client/system/state_folder.h"
#include "client/tools/solo/bests.h"
#include "core/rank.h"

void solo_game_init(struct solo_game *game, const struct options *options,
                    const struct asked_rules *asked, struct ghosts *ghosts)
{
    game->options = options;
    game->asked = *asked;
    game->ghosts = ghosts;
    game->file = GAME_FILE_NONE;
    game->local.over = true;
    game->records = state_path("solo/records");
    if (!options->records)
        return;

    int error = path_make_folders(path_in(options->records, "."), 0777);
    if (error)
        fail(STATUS_FAILED, "--records: cannot write in %s (%s); give another folder",
             options->records, strerror(error));
    snprintf(game->records.text, sizeof game->records.text, "%s", options->records);
}

/* In the form of the server's names, so that the two sort together by time. */
static void name_record(struct solo_game *game)
{
    char stamp[DATE_SIZE];
    time_t now = time(NULL);

    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", gmtime(&now));
    text_format(game->file.name, sizeof game->file.name, "%s-%s-%08x" RECORD_SUFFIX, stamp,
                game->ghosts ? "ghosts" : "solo", randombytes_random());
    strftime(game->header.date, sizeof game->header.date, "%FT%TZ", gmtime(&now));
}

static void begin(struct solo_game *game, const struct rules *rules, const struct seed *seed,
                  const char *name, uint64_t now_ms)
{
    const char *usual_title = game->ghosts ? "ghosts" : "solo";
    struct view *view = &game->view;

    game_file_rewind(&game->file);
    local_begin(&game->local, rules, seed, name, &game->header, &game->file.writer);
    game->starts_ms = now_ms + game->asked.countdown_ms;
    game->unsaved.text[0] = '\0';
    game->splits = (struct splits){ milestones_none(), milestones_none(), game->header.fixed_seed };
    if (!game->ghosts)
        game->splits.best = bests_read(&game->file.rules).milestones;

    *view = (struct view){ .id = game->local.player.id,
                           .is_player = true,
                           .described = true,
                           .told_rights = true,
                           .rules = *rules };
    view->host = view->id;
    text_copy(view->name, sizeof view->name, name);
    text_copy(view->title, sizeof view->title, game->asked.title ? game->asked.title : usual_title);
}

static void add_ghosts(struct solo_game *game, uint64_t now_ms)
{
    struct ghosts *ghosts = game->ghosts;
    char notice[NOTICE_SIZE];

    ghosts->next = 0;
    for (struct ghost *ghost = ghosts->each; ghost < ghosts->each + ghosts->count; ghost++) {
        struct racer fresh = { .bot = true };
        memcpy(fresh.name, ghost->racer.name, sizeof fresh.name);
        ghost->racer = fresh;
        local_add_racer(&game->local, &ghost->racer);
    }
    if (ghosts->left_out)
        view_notify(&game->view,
                    text_format(notice, sizeof notice, "The best %zu of %zu are here.",
                                ghosts->count, ghosts->count + ghosts->left_out),
                    now_ms);
}

void solo_game_new(struct solo_game *game, uint64_t now_ms)
{
    struct seed seed;

    solo_game_end(game, now_ms);
    if (game->asked.seed)
        seed = seed_from_text(game->asked.seed);
    else
        randombytes_buf(&seed, sizeof seed);
    game->header =
        (struct record_header){ DEFAULT_ROOM, .race = 1, .fixed_seed = game->asked.seed != NULL };
    game->file.rules = game->asked.rules;
    name_record(game);
    begin(game, &game->asked.rules, &seed, game->options->name, now_ms);
    if (game->ghosts)
        add_ghosts(game, now_ms);
}

void solo_game_go_on(struct solo_game *game, uint64_t now_ms)
{
    struct local_game *local = &game->local;
    struct recording before;

    game_file_read(&game->file, &before);

    const struct racer *player = rank_at(&before.reader.race, 1);
    struct rules rules = before.reader.race.rules;
    game->header = before.reader.header;
    game->asked.rules = game->file.rules;
    if (player->state == RACER_WON) {
        rules.target *= 2;
        name_record(game); /* the game that was won keeps its own */
    }
    begin(game, &rules, &before.reader.race.seed, player->name, now_ms);
    for (size_t i = 0; i < recording_length(&before); i++) {
        const struct recorded_line *line = recording_line(&before, i);
        if (line->id == player->id && (line->kind == EVENT_MOVE || line->kind == EVENT_RETRY))
            local_step(local, &(struct event){ (enum event_kind)line->kind, &local->player,
                                               (enum direction)line->direction, line->ms });
    }
    local->stopped_at = before.reader.ms;
    record_shutdown(local->record, local->stopped_at);
    game->splits.game = milestones_of_recording(&before);
    recording_fini(&before);
}

bool solo_game_can_play_on(const struct solo_game *game)
{
    const struct race *race = &game->local.race;

    return !game->ghosts && game->local.reason == END_TARGET && game->local.over &&
           rules_have_higher_target(&race->rules);
}

static void save(struct solo_game *game)
{
    int error = game->ghosts ? 0 : game_file_save(&game->file);

    game->unsaved.text[0] = '\0';
    if (error)
        text_format(game->unsaved.text, sizeof game->unsaved.text, "This game is not saved: %s",
                    strerror(error));
}

/* Once, when the race has ended. The record stays in memory, for a review or for playing on. */
static void archive(struct solo_game *game)
{
    struct race_result *result = &game->view.result;
    struct local_game *local = &game->local;

    save(game);
    game->unsaved =
        game_file_archive(&game->file, game->records.text, game->ghosts ? NULL : &game->file.rules);
    game_file_unlock(&game->file, *game->unsaved.text);
    if (*game->unsaved.text)
        game->lost = game->unsaved;
    else if (race_has_move(&local->race))
        text_copy(result->record, sizeof result->record, game->file.name);

    result->known = true;
    result->reason = local->reason;
    result->own_id = local->player.id;
    result->winner = winner_of(local->race.winner, local->stopped_at);
    table_of_race(&result->table, &local->race, &local->player, true);
}

void solo_game_end(struct solo_game *game, uint64_t now_ms)
{
    if (game->local.over)
        return;
    local_end(&game->local, END_STOPPED, now_ms);
    archive(game);
}

static void describe(struct solo_game *game, uint64_t now_ms)
{
    struct local_game *local = &game->local;
    struct view *view = &game->view;
    bool counting_down = game->starts_ms != NEVER;

    view->phase = local->over ? PHASE_LOBBY : counting_down ? PHASE_COUNTDOWN : PHASE_RACING;
    view->go_ms = counting_down ? game->starts_ms : local->go_ms;
    view->paused = view->phase == PHASE_RACING && local->stopped_at != NEVER;
    view->paused_at_ms = local->stopped_at;
    view->ends_ms = local->race.winner ? race_deadline_ms(&local->race) : 0;
    view->state = local->player.state;
    view->game = local->player.game;
    view->turn = local->turn;
    view->heard_ms = now_ms;
    if (game->ghosts) {
        table_of_race(&view->table, &local->race, &local->player, false);
        view_note_leader(view);
    }
}

/* Returns when a ghost next moves, on the race clock; or NEVER. */
static uint64_t move_ghosts(struct solo_game *game, uint64_t clock_ms)
{
    struct event event = { .ms = NEVER };

    while (game->ghosts && ghosts_next(game->ghosts, clock_ms, &event))
        local_step(&game->local, &event);
    return event.ms;
}

/* Once there is a winner, only the player is waited for. */
static uint64_t run_race(struct solo_game *game, uint64_t now_ms)
{
    struct local_game *local = &game->local;
    uint64_t ghost_ms = move_ghosts(game, local_clock_ms(local, now_ms));
    uint64_t deadline_ms = local_watch_clock(local, now_ms);

    if (!local_in_play(local) && (local->race.winner || ghost_ms == NEVER))
        local_end(local, END_STUCK, now_ms);
    if (local->over)
        return NEVER;
    return ghost_ms == NEVER ? deadline_ms : MIN(deadline_ms, local->go_ms + ghost_ms);
}

uint64_t solo_game_update(struct solo_game *game, uint64_t now_ms)
{
    struct local_game *local = &game->local;
    uint64_t next_ms = NEVER;

    if (!local->over && now_ms >= game->starts_ms) {
        local_run_clock(local, game->starts_ms);
        game->starts_ms = NEVER;
    }
    if (local->stopped_at == NEVER)
        next_ms = run_race(game, now_ms);
    if (!local->over)
        save(game);
    else if (!game->view.result.known)
        archive(game);
    describe(game, now_ms);
    return next_ms;
}

void solo_game_play(struct solo_game *game, enum event_kind kind, enum direction direction,
                    uint64_t now_ms)
{
    struct local_game *local = &game->local;
    char news[NOTICE_SIZE];

    if (local->stopped_at != NEVER || !local_play(local, kind, direction, now_ms))
        return;

    bool best = !game->ghosts && splits_note(&game->splits, &local->race.rules, &local->player.game,
                                             local_clock_ms(local, now_ms), news, sizeof news);
    solo_game_update(game, now_ms);
    if (best && !*game->unsaved.text)
        view_notify(&game->view, news, now_ms);
}

void solo_game_pause(struct solo_game *game, bool on, uint64_t now_ms)
{
    struct local_game *local = &game->local;

    solo_game_update(game, now_ms);
    if (local->over || on == game->view.paused)
        return;
    game->starts_ms = NEVER;
    if (on)
        local_stop_clock(local, now_ms);
    else
        local_run_clock(local, now_ms);
    record_hold(local->record, local_clock_ms(local, now_ms), on);
    solo_game_update(game, now_ms);
}

/* A folder that the user named gets a copy of a kept game too. */
bool solo_game_quit(struct solo_game *game, uint64_t now_ms)
{
    struct local_game *local = &game->local;

    solo_game_update(game, now_ms);
    if (game->ghosts || !race_has_move(&local->race)) {
        solo_game_end(game, now_ms);
        game->view.result.known = *game->view.result.record;
    }
    if (!local->over) {
        record_shutdown(local->record, local_clock_ms(local, now_ms));
        save(game);
        if (!*game->unsaved.text && fsync(game->file.fd) != 0)
            text_copy(game->unsaved.text, sizeof game->unsaved.text, "This game may not be saved");
    }

    bool kept = !local->over && !*game->unsaved.text;
    if (kept && game->options->records)
        game->unsaved = game_file_archive(&game->file, game->records.text, NULL);
    if (*game->unsaved.text)
        game->lost = game->unsaved;
    game_file_close(&game->file, true);
    return kept;
}
