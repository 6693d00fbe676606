/* race2048 replay: the watcher's screen, driven by a record. */
#include "client/keys/keys.h"
#include "client/paint/tiles.h"
#include "client/screen/rivals.h"
#include "client/screen/screen.h"
#include "client/system/terminal.h"
#include "client/tools/records/chart.h"
#include "client/tools/records/record_file.h"
#include "client/tools/replay/replay.h"
#include "client/tools/review/scene.h"
#include "client/tools/tools.h"
#include "proto/sentences.h"

enum { REDRAW_MS = 50, SEEK_PARTS = 20, TABLE_COLUMNS_MIN = 33 };
enum { USUAL_SPEED = 8, SPEED_MAX = 64 * USUAL_SPEED }; /* in eighths */

struct replay_scene {
    struct scene scene;
    struct replay replay;
    uint64_t speed;
    uint64_t played_ms; /* when the replay was last moved on */
    bool paused, help;
    const char *notice; /* until the next key; may be NULL */
};

static const struct hint keys[] = {
    { "Space", "pause, or play" },
    { "Left", "back a twentieth; Right: on" },
    { ", .", "one move back, one move on" },
    { "Up", "faster; Down: slower" },
    { "0 to 9", "jump; so do Home and End" },
    { "F", "follow the next; Esc: nobody" },
    { "V", "review that player from here" },
    { "Q", "quit" },
    { 0 },
};

/* In the order that they finished, and after the last one nobody. */
static void follow_next(struct replay *replay)
{
    const struct chart *chart = &replay->chart;
    size_t next = 0;

    for (size_t i = 0; i < chart->count; i++)
        if (chart->series[i].id == replay->view.id)
            next = i + 1;
    replay_follow(replay, next < chart->count ? chart->series[next].id : 0);
}

/* As the race ended, so that it has a name before it joins too. NULL if nobody is followed. */
static const struct racer *followed_racer(const struct replay *replay)
{
    const struct recorded_seat *seat =
        record_reader_seat(&replay->recording.reader, replay->view.id);

    return seat ? &seat->racer : NULL;
}

/* Of the moves that are still to come; or where there are none, of the whole game. */
static const char *open_review(struct replay_scene *shown)
{
    struct replay *replay = &shown->replay;

    if (replay->chart.count == 1)
        replay_follow(replay, replay->chart.series[0].id);

    const struct racer *racer = followed_racer(replay);
    if (!racer)
        return "Choose whom to review with F.";
    shown->paused = true;
    return review_cover_recording(&replay->recording, racer, replay->position);
}

static void press_to_wind(struct replay_scene *shown, int key)
{
    struct replay *replay = &shown->replay;
    uint64_t length_ms = replay->chart.length_ms, part_ms = length_ms / SEEK_PARTS + 1;
    int direction = key_direction(key);

    if (key == ' ') {
        shown->paused = !shown->paused;
        if (replay->ms == length_ms)
            replay_seek(replay, 0);
    } else if (key == ',' || key == '.') {
        shown->paused = true;
        replay_step(replay, key == '.');
    } else if (direction == DIR_UP || key == '+' || key == '=') {
        shown->speed = MIN(shown->speed * 2, SPEED_MAX);
    } else if (direction == DIR_DOWN || key == '-') {
        shown->speed = MAX(shown->speed / 2, 1);
    } else if (direction == DIR_LEFT) {
        replay_seek(replay, replay->ms - MIN(part_ms, replay->ms));
    } else if (direction == DIR_RIGHT || key == PRESS_END) {
        replay_seek(replay, key == PRESS_END ? length_ms : replay->ms + part_ms);
    } else if ((key >= '0' && key <= '9') || key == PRESS_HOME) {
        replay_seek(replay, key == PRESS_HOME ? 0 : length_ms * (uint64_t)(key - '0') / 10);
    }
}

static void on_press(struct scene *scene, int key, uint64_t now_ms)
{
    struct replay_scene *shown = OWNER(scene, struct replay_scene, scene);

    key = key_folded(key);
    shown->help = key == '?' && !shown->help;
    shown->notice = NULL;
    shown->played_ms = now_ms;
    if (key == 'q')
        terminal_finish();
    else if (key == 'f' || key == PRESS_TAB)
        follow_next(&shown->replay);
    else if (key == PRESS_ESCAPE)
        replay_follow(&shown->replay, 0);
    else if (key == 'v')
        shown->notice = open_review(shown);
    else
        press_to_wind(shown, key);
}

/* One large board, and the standings beside it if there is room. */
static void draw_followed(const struct view *view, const struct racer *racer, struct box area)
{
    int size = (int)view->rules.size;
    struct box heading = take_top(&area, 1), room = area;
    bool with_table = area.w >= 5 * size + TABLE_COLUMNS_MIN + 3;

    paint_right(&heading, ink.bold, " Score %u  Moves %u ", view->game.score, view->game.moves);
    paint(&heading, ink.faint, heading.w > 30 ? " Following " : " ");
    paint_name(&heading, ink.accent, racer->name);
    if (with_table)
        take_right(&room, TABLE_COLUMNS_MIN + 2);

    struct pitch pitch = tiles_fit(size, room);
    int columns = tiles_size(size, pitch).w;
    area = middle_of(area, with_table ? columns + 2 + TABLE_COLUMNS_MAX : columns, area.h);
    room = take_left(&area, columns);
    if (view->game.life)
        tiles_paint(room, pitch, &view->game.board, NULL);
    take_left(&area, 1);
    take_right(&area, 1);
    if (with_table)
        rivals_paint_standings(&area, view);
}

static void draw_race(const struct replay *replay, struct box area)
{
    const struct racer *racer = followed_racer(replay);
    int chart_rows = MAX(area.h / 3, 5);

    /* The board that is followed comes before the chart. */
    if (!racer || area.h - chart_rows > (int)replay->view.rules.size)
        chart_paint(take_bottom(&area, chart_rows), &replay->chart, replay->ms);
    if (racer)
        draw_followed(&replay->view, racer, area);
    else
        race_draw_wall(&replay->view, area);
}

static void draw_ending(const struct replay *replay, struct box line)
{
    const struct record_reader *reader = &replay->recording.reader;
    struct winner winner = winner_of(reader->race.winner, reader->ms);

    layout_banner(line, ink.banner,
                  reader->stage == RECORD_DONE ? sentence_result(&winner, reader->reason).text
                                               : "The record stops here: the race is unfinished.");
}

static uint64_t on_draw(struct scene *scene, struct box window, uint64_t now_ms)
{
    struct replay_scene *shown = OWNER(scene, struct replay_scene, scene);
    struct replay *replay = &shown->replay;
    char corner[96];

    if (!shown->paused) {
        replay_seek(replay, replay->ms + (now_ms - shown->played_ms) * shown->speed / USUAL_SPEED);
        shown->paused = replay->ms == replay->chart.length_ms;
    }
    shown->played_ms = now_ms;
    text_format(corner, sizeof corner, "%s%g%s  %s/%s", shown->paused ? "paused  " : "",
                (double)shown->speed / (double)USUAL_SPEED, glyph("×", "x"),
                text_clock(replay->ms).text, text_clock(replay->chart.length_ms).text);

    struct layout layout = layout_paint(window, replay->view.title, corner);
    draw_race(replay, layout.body);
    if (shown->notice)
        layout_banner(layout.news, ink.banner, shown->notice);
    else if (replay_is_at_end(replay))
        draw_ending(replay, layout.news);
    layout_hint(&layout.keys, "?", "help");
    layout_hint(&layout.keys, "Q", "quit");
    layout_hint(&layout.keys, "Space", shown->paused ? "play" : "pause");
    layout_hint(&layout.keys, "F", "follow");
    layout_hint(&layout.keys, "V", "review");
    layout_hint(&layout.keys, glyph("←→", "Left Right"), "seek");
    layout_hint(&layout.keys, ", .", "step");
    layout_hint(&layout.keys, "+ -", "speed");
    if (shown->help)
        layout_help(window, "The chart shows each player's score over the whole race.", keys);
    return shown->paused ? NEVER : now_ms + REDRAW_MS;
}

int cmd_replay(struct options *options)
{
    static struct replay_scene shown;
    static struct buffer record;
    struct replay *replay = &shown.replay;

    if (!options->file)
        options->file = record_file_last(options->name, options->named);
    recording_init(&replay->recording);
    record_file_read(options->file, &replay->recording.reader, &record, true);
    replay_open(replay, (struct span){ record.bytes, record.len });
    if (options->named)
        replay_follow(replay,
                      record_file_racer(options->file, &replay->recording, options->name)->id);
    terminal_open("race2048 verify prints the result without one");
    shown.scene = (struct scene){ on_press, on_draw };
    shown.speed = USUAL_SPEED;
    shown.played_ms = terminal_now_ms();
    terminal_run(&shown.scene);
    terminal_close();
    replay_fini(replay);
    buffer_fini(&record);
    return 0;
}
