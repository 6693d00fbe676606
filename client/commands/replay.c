/* race2048 replay: the watcher's screen, driven by a record. */
#include <uv.h>

#include "client/commands/commands.h"
#include "client/screen/chart.h"
#include "client/screen/race.h"
#include "client/system/fail.h"
#include "client/system/record_file.h"
#include "client/system/terminal.h"

enum { REDRAW_MS = 50, SEEK_PARTS = 20 };
enum { USUAL_SPEED = 8, SPEED_MAX = 64 * USUAL_SPEED }; /* in eighths */

struct replay_scene {
    struct scene scene;
    struct replay replay;
    uint64_t speed;
    uint64_t played_ms; /* when the replay was last moved on */
    bool paused, help;
};

static const struct hint keys[] = {
    { "Space", "pause, or play" },
    { "Left", "back a twentieth; Right: on" },
    { ", .", "one move back, one move on" },
    { "Up", "faster; Down: slower" },
    { "0 to 9", "jump; so do Home and End" },
    { "Q", "quit" },
    { 0 },
};

static void on_interrupt(struct scene *scene, uint64_t now_ms)
{
    (void)scene;
    (void)now_ms;
    terminal_finish();
}

static void on_press(struct scene *scene, int key, uint64_t now_ms)
{
    struct replay_scene *shown = OWNER(scene, struct replay_scene, scene);
    struct replay *replay = &shown->replay;
    uint64_t length_ms = replay->chart.length_ms, part_ms = length_ms / SEEK_PARTS + 1;
    int direction = key_direction(key);

    shown->help = key == '?' && !shown->help;
    shown->played_ms = now_ms;
    if (key_folded(key) == 'q') {
        terminal_finish();
    } else if (key == ' ') {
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

static void draw_ending(const struct replay *replay, struct box line)
{
    const struct record_reader *reader = &replay->reader;
    char sentence[NOTICE_SIZE] = "The record stops here: the race is unfinished.";

    if (replay->whole)
        tell_race_result(sentence, sizeof sentence, &reader->race, reader->reason, reader->ms);
    layout_banner(line, ink.banner, sentence);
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
                (double)shown->speed / USUAL_SPEED, glyph("×", "x"), text_clock(replay->ms).text,
                text_clock(replay->chart.length_ms).text);

    struct layout layout = layout_paint(window, replay->view.title, corner);
    chart_paint(take_bottom(&layout.body, MAX(layout.body.h / 3, 5)), &replay->chart, replay->ms);
    race_draw_wall(&replay->view, layout.body);
    if (replay->position == replay->lines)
        draw_ending(replay, layout.news);
    layout_hint(&layout.keys, "?", "help");
    layout_hint(&layout.keys, "Q", "quit");
    layout_hint(&layout.keys, "Space", shown->paused ? "play" : "pause");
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
    static struct record_reader check;
    static struct buffer record;

    record_file_read(options->file, &check, &record, true);
    record_reader_fini(&check);
    if (!replay_open(&shown.replay, (struct span){ record.bytes, record.len }))
        fail(STATUS_FAILED, "%s: %s", options->file, shown.replay.reader.fault);
    terminal_open("race2048 verify prints the result without one");
    shown.scene = (struct scene){ on_press, on_draw, on_interrupt };
    shown.speed = USUAL_SPEED;
    uv_update_time(uv_default_loop());
    shown.played_ms = uv_now(uv_default_loop());
    terminal_run(&shown.scene);
    terminal_close();
    replay_fini(&shown.replay);
    buffer_fini(&record);
    return 0;
}
