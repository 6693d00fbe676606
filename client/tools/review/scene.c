#include "client/tools/review/scene.h"

#include "client/keys/keys.h"
#include "client/system/terminal.h"
#include "client/tools/review/job.h"
#include "client/tools/review/picture.h"
#include "client/tools/review/practice.h"
#include "client/tools/review/words.h"

enum { PROGRESS_MS = 100 };

struct review_scene {
    struct scene scene;
    struct review_job *job;
    size_t chosen; /* the mistake that is shown */
    bool after;    /* where only one board fits, it is the one after the better move */
    bool practising, help;
    struct practice practice;
};

static const struct hint keys[] = {
    { "Arrows", "another move; so do 1 to 3" },
    { "Space", "before, or after the better move" },
    { "P", "practise from this board" },
    { "Q", "leave the review" },
    { 0 },
};

static void press_on_mistakes(struct review_scene *shown, int key)
{
    const struct review *review = shown->job->review;
    size_t count = review->mistake_count;
    int direction = key_direction(key);

    if (direction == DIR_LEFT || direction == DIR_UP) {
        shown->chosen = (shown->chosen + count - 1) % count;
    } else if (direction >= 0 || key == PRESS_TAB) {
        shown->chosen = (shown->chosen + 1) % count;
    } else if (key >= '1' && key < '1' + (int)count) {
        shown->chosen = (size_t)(key - '1');
    } else if (key == ' ') {
        shown->after = !shown->after;
    } else if (key == 'p') {
        size_t index = review->mistakes[shown->chosen].index;
        practice_begin(&shown->practice, &history_at(&review->history, index)->before,
                       review->goal);
        shown->practising = true;
    }
}

static void on_press(struct scene *scene, int key, uint64_t now_ms)
{
    struct review_scene *shown = OWNER(scene, struct review_scene, scene);

    (void)now_ms;
    if (shown->practising) {
        shown->practising = practice_press(&shown->practice, key);
        return;
    }
    key = key_folded(key);
    if (shown->help)
        shown->help = false;
    else if (key == 'q' || key == PRESS_ESCAPE)
        terminal_uncover();
    else if (shown->job->done && key == '?')
        shown->help = true;
    else if (shown->job->done && shown->job->review->mistake_count)
        press_on_mistakes(shown, key);
}

static void draw_practice(const struct review_scene *shown, struct box window)
{
    const struct review *review = shown->job->review;
    char title[sizeof(struct review_words)], corner[32];

    text_format(title, sizeof title, "practice, %s",
                review_name_move(review, review->mistakes[shown->chosen].index).text);
    text_format(corner, sizeof corner, "to %u", review->goal);

    struct layout layout = layout_paint(window, title, corner);
    practice_draw(&shown->practice, &layout);
}

static uint64_t on_draw(struct scene *scene, struct box window, uint64_t now_ms)
{
    const struct review_scene *shown = OWNER(scene, struct review_scene, scene);
    const struct review *review = shown->job->review;

    terminal_hold_mouse(shown->practising);
    if (shown->practising) {
        draw_practice(shown, window);
        return NEVER;
    }

    struct layout layout = layout_paint(window, review->history.name, "review");
    if (!shown->job->done) {
        layout_hint(&layout.keys, "Q", "leave");
        review_draw_progress(review, &layout);
        return now_ms + PROGRESS_MS;
    }
    layout_hint(&layout.keys, "?", "help");
    layout_hint(&layout.keys, "Q", "leave");
    if (review->mistake_count)
        layout_hint(&layout.keys, "P", "practise");
    if (review->mistake_count > 1)
        layout_hint(&layout.keys, glyph("←→", "Arrows"), "next");
    review_draw(review, shown->chosen, shown->after, &layout);
    if (shown->help)
        layout_help(window, review_explain(review).text, keys);
    return NEVER;
}

static void on_hide(struct scene *scene, uint64_t now_ms)
{
    (void)now_ms;
    terminal_hold_mouse(false);
    review_job_free(OWNER(scene, struct review_scene, scene)->job);
}

const char *review_cover(struct history *history)
{
    static struct review_scene shown;

    if (!history_length(history))
        return "There is no move to review.";
    shown =
        (struct review_scene){ { on_press, on_draw, .hide = on_hide }, review_job_start(history) };
    if (!shown.job)
        return REVIEW_NO_MEMORY;
    terminal_cover(&shown.scene);
    return NULL;
}

const char *review_cover_recording(const struct recording *recording, const struct racer *racer,
                                   size_t first)
{
    struct history history;

    if (!recording_history(recording, racer, first, &history) ||
        (!history_length(&history) && !recording_history(recording, racer, 0, &history)))
        return REVIEW_NO_MEMORY;
    return review_cover(&history);
}
