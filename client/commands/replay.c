/* race2048 replay: the watcher's screen, driven by a record. */
#include <uv.h>

#include "client/commands/options.h"
#include "client/screen/chart.h"
#include "client/screen/screen.h"
#include "client/system/fail.h"
#include "client/system/record_file.h"
#include "client/system/terminal.h"

enum { FRAME_MS = 50, SEEK_PARTS = 20 };
enum { USUAL_SPEED = 8, SPEED_MAX = 64 * USUAL_SPEED }; /* in eighths */

struct theatre {
    struct scene scene;
    struct playback playback;
    uint64_t speed;
    uint64_t played_ms; /* when the playback was last moved on */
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
    struct theatre *theatre = OWNER(scene, struct theatre, scene);
    struct playback *playback = &theatre->playback;
    uint64_t length_ms = playback->chart.length_ms, part_ms = length_ms / SEEK_PARTS + 1;
    int direction = key_direction(key);

    theatre->help = key == '?' && !theatre->help;
    theatre->played_ms = now_ms;
    if (key_folded(key) == 'q') {
        terminal_finish();
    } else if (key == ' ') {
        theatre->paused = !theatre->paused;
        if (playback->ms == length_ms)
            playback_seek(playback, 0);
    } else if (key == ',' || key == '.') {
        theatre->paused = true;
        playback_step(playback, key == '.');
    } else if (direction == DIR_UP || key == '+' || key == '=') {
        theatre->speed = MIN(theatre->speed * 2, SPEED_MAX);
    } else if (direction == DIR_DOWN || key == '-') {
        theatre->speed = MAX(theatre->speed / 2, 1);
    } else if (direction == DIR_LEFT) {
        playback_seek(playback, playback->ms - MIN(part_ms, playback->ms));
    } else if (direction == DIR_RIGHT || key == PRESS_END) {
        playback_seek(playback, key == PRESS_END ? length_ms : playback->ms + part_ms);
    } else if ((key >= '0' && key <= '9') || key == PRESS_HOME) {
        playback_seek(playback, key == PRESS_HOME ? 0 : length_ms * (uint64_t)(key - '0') / 10);
    }
}

static void draw_ending(const struct playback *playback, struct box line)
{
    const struct record_reader *reader = &playback->reader;
    char sentence[NOTICE_SIZE] = "The record stops here: the race is unfinished.";

    if (playback->whole)
        tell_race_result(sentence, sizeof sentence, &reader->race, reader->reason, reader->ms);
    frame_banner(line, ink.banner, sentence);
}

static uint64_t on_draw(struct scene *scene, struct box window, uint64_t now_ms)
{
    struct theatre *theatre = OWNER(scene, struct theatre, scene);
    struct playback *playback = &theatre->playback;
    char corner[96];

    if (!theatre->paused) {
        playback_seek(playback,
                      playback->ms + (now_ms - theatre->played_ms) * theatre->speed / USUAL_SPEED);
        theatre->paused = playback->ms == playback->chart.length_ms;
    }
    theatre->played_ms = now_ms;
    text_format(corner, sizeof corner, "%s%g%s  %s/%s", theatre->paused ? "paused  " : "",
                (double)theatre->speed / USUAL_SPEED, glyph("×", "x"),
                text_clock(playback->ms).text, text_clock(playback->chart.length_ms).text);

    struct frame frame = frame_paint(window, playback->view.title, corner);
    chart_paint(take_bottom(&frame.body, MAX(frame.body.h / 3, 5)), &playback->chart, playback->ms);
    screen_draw_wall(&playback->view, frame.body);
    if (playback->position == playback->lines)
        draw_ending(playback, frame.news);
    frame_hint(&frame.keys, "?", "help");
    frame_hint(&frame.keys, "Q", "quit");
    frame_hint(&frame.keys, "Space", theatre->paused ? "play" : "pause");
    frame_hint(&frame.keys, glyph("←→", "Left Right"), "seek");
    frame_hint(&frame.keys, ", .", "step");
    frame_hint(&frame.keys, "+ -", "speed");
    if (theatre->help)
        frame_help(window, "The chart shows each player's score over the whole race.", keys);
    return theatre->paused ? NEVER : now_ms + FRAME_MS;
}

int cmd_replay(struct options *options)
{
    static struct theatre theatre;
    static struct record_reader check;
    static struct buffer record;

    record_file_read(options->file, &check, &record, true);
    record_reader_fini(&check);
    if (!playback_open(&theatre.playback, (struct span){ record.bytes, record.len }))
        fail(STATUS_FAILED, "%s: %s", options->file, theatre.playback.reader.fault);
    terminal_open("race2048 verify prints the result without one");
    theatre.scene = (struct scene){ on_press, on_draw, on_interrupt };
    theatre.speed = USUAL_SPEED;
    uv_update_time(uv_default_loop());
    theatre.played_ms = uv_now(uv_default_loop());
    terminal_run(&theatre.scene);
    terminal_close();
    playback_fini(&theatre.playback);
    buffer_fini(&record);
    return 0;
}
