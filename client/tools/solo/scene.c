/* The screen and the keys of a solo game or a ghost race. */
#include <stdio.h>

#include "client/paint/tiles.h"
#include "client/screen/ranking.h"
#include "client/screen/rivals.h"
#include "client/screen/screen.h"
#include "client/system/fail.h"
#include "client/system/state_folder.h"
#include "client/system/terminal.h"
#include "client/tools/review/scene.h"
#include "client/tools/solo/game.h"
#include "client/tools/solo/splits_table.h"

enum { SCORE_LINE_COLUMNS = 28 };

struct solo_scene {
    struct scene scene;
    struct solo_game *game;
    int asked; /* the key that waits for a yes, or 0 */
    bool help, azerty;
};

static const struct hint solo_keys[] = {
    { "Arrows", "move; also WASD, ZQSD, HJKL" },
    { "P", "pause, or go on" },
    { "R", "a new game" },
    { "C", "play on, after a win" },
    { "V", "review a game that is over" },
    { "Q", "quit; the game is kept" },
    { 0 },
};

static const struct hint ghost_keys[] = {
    { "Arrows", "move; also WASD, ZQSD, HJKL" },
    { "P", "pause, or go on" },
    { "R", "a new board, or a new race" },
    { "G", "give up this race" },
    { "E", "end it: the best score wins" },
    { "V", "review a race that is over" },
    { "Q", "quit" },
    { 0 },
};

/* What must be asked before this key does its work in a game that is on; NULL if nothing. */
static const char *question_for(const struct solo_game *game, int key)
{
    const struct local_game *local = &game->local;
    bool has_moved = racer_has_moved(&local->player);

    if (local->over)
        return NULL;
    if (game->ghosts && key == 'e')
        return "End the race here?  y/n";
    if (!local_in_play(local))
        return NULL;
    if (game->ghosts && key == 'g')
        return "Give up this race?  y/n";
    if (key == 'q' && has_moved && (game->ghosts || *game->unsaved.text))
        return "Quit, and lose this board?  y/n";
    if (key == 'r' && !game->ghosts && local->player.state == RACER_RACING)
        return "Start a new game?  y/n";
    return NULL;
}

static void open_review(struct solo_game *game, uint64_t now_ms)
{
    struct recording recording;

    game_file_read(&game->file, &recording);

    const char *fault = review_cover_recording(&recording, &game->local.player, 0);
    if (fault)
        view_notify(&game->view, fault, now_ms);
    recording_fini(&recording);
}

static void press_on_result(struct solo_game *game, int key, uint64_t now_ms)
{
    if (key == 'r' || key == ' ' || key == PRESS_ENTER)
        solo_game_new(game, now_ms);
    else if (key == 'c' && solo_game_can_play_on(game))
        solo_game_go_on(game, now_ms);
    else if (key == 'v')
        open_review(game, now_ms);
}

static void press_in_game(struct solo_game *game, int key, uint64_t now_ms)
{
    struct view *view = &game->view;

    if (key == 'p' || (view->paused && (key == ' ' || key == PRESS_ENTER))) {
        solo_game_pause(game, !view->paused, now_ms);
    } else if (key == 'r' && view->state == RACER_STUCK) {
        solo_game_play(game, EVENT_RETRY, DIR_LEFT, now_ms);
    } else if (key == 'r' && !game->ghosts) {
        solo_game_new(game, now_ms);
    } else if (key == 'g' && game->ghosts) {
        solo_game_pause(game, false, now_ms);
        solo_game_play(game, EVENT_RESIGN, DIR_LEFT, now_ms);
    } else if (key == 'e' && game->ghosts) {
        solo_game_end(game, now_ms);
    } else if (key_advice_in_play(key) && view_in_play(view) && !view->paused) {
        view_notify(view, key_advice_in_play(key), now_ms);
    }
}

static void obey(struct solo_game *game, int key, uint64_t now_ms)
{
    if (key == 'q')
        terminal_finish();
    else if (game->local.over)
        press_on_result(game, key, now_ms);
    else
        press_in_game(game, key, now_ms);
}

/* Any key puts a question or the help away, and a move is made even so. */
static void on_press(struct scene *scene, int key, uint64_t now_ms)
{
    struct solo_scene *shown = OWNER(scene, struct solo_scene, scene);
    struct solo_game *game = shown->game;
    const char *advice = key_advice(key);

    solo_game_update(game, now_ms);

    int asked = question_for(game, shown->asked) ? shown->asked : 0;
    bool covered = asked || shown->help;
    shown->asked = 0;
    shown->help = false;
    key = key_from_azerty(key_folded(key), &shown->azerty);
    if (advice)
        view_notify(&game->view, advice, now_ms);
    else if (key_direction(key) >= 0)
        solo_game_play(game, EVENT_MOVE, (enum direction)key_direction(key), now_ms);
    else if (asked && key == 'y')
        obey(game, asked, now_ms);
    else if (!covered && key == '?')
        shown->help = true;
    else if (!covered && question_for(game, key))
        shown->asked = key;
    else if (!covered)
        obey(game, key, now_ms);
}

static void on_hide(struct scene *scene, uint64_t now_ms)
{
    solo_game_pause(OWNER(scene, struct solo_scene, scene)->game, true, now_ms);
}

/* The splits stand beside the board, or in a narrow window under it. */
static void draw_solo(const struct solo_game *game, struct layout *layout, uint64_t now_ms)
{
    const struct view *view = &game->view;
    struct box *body = &layout->body;
    int size = (int)view->rules.size;

    if (body->w < MAX(5 * size, SCORE_LINE_COLUMNS) + SPLITS_COLUMNS + 2) {
        splits_paint_line(layout->news, &game->splits, &view->rules);
    } else {
        struct box room = { .w = body->w - SPLITS_COLUMNS - 2, .h = body->h - 1 };
        int columns = MAX(tiles_size(size, tiles_fit(size, room)).w, SCORE_LINE_COLUMNS);

        *body = middle_of(*body, columns + 2 + SPLITS_COLUMNS, body->h);
        struct box side = take_right(body, SPLITS_COLUMNS);
        splits_paint(&side, &game->splits, &view->rules, view_clock_ms(view, now_ms));
    }
    race_draw_board(view, body);
    if (view->state == RACER_STUCK) {
        layout_banner(layout->news, ink.alarm, "Stuck: this board is lost. R to retry.");
        layout_hint(&layout->keys, "R", "retry");
    } else {
        layout_hint(&layout->keys, glyph("←↑↓→", "Arrows"), "move");
        layout_hint(&layout->keys, "R", "new game");
    }
}

static struct sentence story_of(const struct solo_game *game)
{
    const struct race_result *result = &game->view.result;
    const struct racer *player = &game->local.player;
    struct sentence story;

    if (game->ghosts)
        return sentence_result(&result->winner, result->reason);
    if (result->reason == END_TARGET)
        text_format(story.text, sizeof story.text, "You made %u in %u move%s and %s.",
                    game->view.rules.target, player->game.moves, text_plural(player->game.moves),
                    text_tenths(player->won_ms).text);
    else
        text_format(story.text, sizeof story.text, "%s, with a score of %u.",
                    result->reason == END_TIME ? "Time is up"
                                               : "No move is left: this board is lost",
                    player->best.score);
    return story;
}

static void draw_result(const struct solo_game *game, struct layout *layout)
{
    const struct view *view = &game->view;
    const struct race_result *result = &view->result;
    const struct racer *winner = game->local.race.winner;
    struct box area = middle_of(layout->body, layout->body.w - 2, layout->body.h);
    struct path record = path_in(game->records.text, result->record);
    bool roomy = area.h > 16;
    struct sentence headline = { "Game over" };

    if (winner || game->ghosts)
        headline =
            sentence_headline(&result->winner, result->reason, winner == &game->local.player);
    take_top(&area, area.h > 24);
    layout_banner(take_top(&area, roomy ? 3 : 1), ink.banner, headline.text);
    take_top(&area, roomy);
    if (*result->record) {
        struct box note = take_bottom(&area, text_rows(record.text, area.w));
        paint_wrapped(&note, ink.faint, "%s", record.text);
    }
    result_paint_board(&area, racer_winning_board(winner ? winner : &game->local.player));
    area = middle_of(area, TABLE_COLUMNS_MAX, area.h);
    paint_wrapped(&area, ink.bold, "%s", story_of(game).text);
    take_top(&area, roomy);
    if (game->ghosts)
        ranking_paint_race(&area, view);
    else
        splits_paint(&area, &game->splits, &view->rules, NEVER);

    layout_hint(&layout->keys, "R", game->ghosts ? "race again" : "try again");
    if (solo_game_can_play_on(game))
        layout_hint(&layout->keys, "C", "play on");
    layout_hint(&layout->keys, "V", "review");
}

static void draw_body(const struct solo_game *game, struct layout *layout, uint64_t now_ms)
{
    const struct view *view = &game->view;

    if (game->local.over)
        draw_result(game, layout);
    else if (interval_is_on(view))
        interval_draw(view, layout, now_ms);
    else if (game->ghosts)
        race_draw(view, layout, now_ms);
    else
        draw_solo(game, layout, now_ms);
    if (view->phase == PHASE_RACING)
        layout_hint(&layout->keys, "P", view->paused ? "go on" : "pause");
    if (view->phase == PHASE_RACING && !view_in_play(view))
        layout_hint(&layout->keys, "E", "end it");
}

static uint64_t on_draw(struct scene *scene, struct box window, uint64_t now_ms)
{
    const struct solo_scene *shown = OWNER(scene, struct solo_scene, scene);
    struct solo_game *game = shown->game;
    const struct view *view = &game->view;
    uint64_t next_ms = solo_game_update(game, now_ms);
    const char *question = question_for(game, shown->asked);
    struct layout layout = race_layout(view, window, view->title, now_ms);
    struct box news = layout.news;

    terminal_hold_mouse(view_in_play(view));
    layout_hint(&layout.keys, question ? "N" : "?", question ? "no" : "help");
    if (question) {
        layout_hint(&layout.keys, "Y", "yes");
        take_left(&layout.keys, layout.keys.w); /* no other key works */
    }
    layout_hint(&layout.keys, shown->azerty ? "Esc" : "Q", "quit");
    draw_body(game, &layout, now_ms);
    if (question || *game->unsaved.text)
        layout_banner(news, ink.alarm, question ? question : game->unsaved.text);
    else
        race_draw_notice(view, news, now_ms);
    if (shown->help && game->ghosts)
        layout_help(window, "You have the tiles that the ghosts had, and they move as they did.",
                    ghost_keys);
    else if (shown->help)
        layout_help(window, "Slide the tiles; two alike merge. Make the target.", solo_keys);
    return MIN(next_ms, race_next_change_ms(view, now_ms));
}

int solo_game_show(struct solo_game *game)
{
    struct solo_scene shown = { { on_press, on_draw, .hide = on_hide }, game };
    const struct race_result *result = &game->view.result;

    terminal_run(&shown.scene);
    terminal_close();
    if (solo_game_quit(game, terminal_now_ms()))
        printf("Your game is kept; %s solo offers to go on with it.\n", own_command());
    if (result->known)
        puts(story_of(game).text);
    if (*result->record)
        printf("The record is %s\n", path_in(game->records.text, result->record).text);
    if (*game->lost.text)
        fail(STATUS_FAILED, "%s; see that %s has room and can be written in", game->lost.text,
             *state_path("").text ? state_path("solo").text : "your home folder");
    return 0;
}
