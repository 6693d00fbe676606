#include "client/practice/review_panel.h"

#include "client/keys/keys.h"
#include "client/practice/review_screen.h"
#include "client/study/review_words.h"
#include "client/system/terminal.h"

enum { PROGRESS_MS = 100 };

static const struct hint keys[] = {
    { "Arrows", "another move; so do 1 to 3" },
    { "P", "practise from this board" },
    { "Q", "leave the review" },
    { 0 },
};

const char *review_panel_open(struct review_panel *panel, struct history *history)
{
    if (!history_length(history))
        return "There is no move to review.";
    *panel = (struct review_panel){ .job = review_job_start(history) };
    return panel->job ? NULL : "There is no memory for a review.";
}

void review_panel_close(struct review_panel *panel)
{
    if (panel->job)
        review_job_free(panel->job);
    panel->job = NULL;
}

static void press_on_mistakes(struct review_panel *panel, int key)
{
    const struct review *review = panel->job->review;
    size_t count = review->mistake_count;
    int direction = key_direction(key);

    if (direction == DIR_LEFT || direction == DIR_UP) {
        panel->chosen = (panel->chosen + count - 1) % count;
    } else if (direction >= 0 || key == PRESS_TAB) {
        panel->chosen = (panel->chosen + 1) % count;
    } else if (key >= '1' && key < '1' + (int)count) {
        panel->chosen = (size_t)(key - '1');
    } else if (key == 'p') {
        size_t index = review->mistakes[panel->chosen].index;
        drill_begin(&panel->drill, &history_at(&review->history, index)->before, review->goal);
        panel->drilling = true;
    }
}

void review_panel_press(struct review_panel *panel, int key)
{
    if (panel->drilling) {
        panel->drilling = drill_press(&panel->drill, key);
        return;
    }
    key = key_folded(key);
    if (panel->help)
        panel->help = false;
    else if (key == 'q' || key == PRESS_ESCAPE)
        review_panel_close(panel);
    else if (panel->job->done && key == '?')
        panel->help = true;
    else if (panel->job->done && panel->job->review->mistake_count)
        press_on_mistakes(panel, key);
}

static void draw_drill(const struct review_panel *panel, struct box window)
{
    const struct review *review = panel->job->review;
    char title[sizeof(struct review_words)], corner[32];

    text_format(title, sizeof title, "practice, %s",
                review_name_move(review, review->mistakes[panel->chosen].index).text);
    text_format(corner, sizeof corner, "to %u", review->goal);

    struct layout layout = layout_paint(window, title, corner);
    drill_draw(&panel->drill, &layout);
}

uint64_t review_panel_draw(const struct review_panel *panel, struct box window, uint64_t now_ms)
{
    const struct review *review = panel->job->review;

    terminal_hold_mouse(panel->drilling);
    if (panel->drilling) {
        draw_drill(panel, window);
        return NEVER;
    }

    struct layout layout = layout_paint(window, review->history.name, "review");
    if (!panel->job->done) {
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
    review_draw(review, panel->chosen, &layout);
    if (panel->help)
        layout_help(window, review_explain(review).text, keys);
    return NEVER;
}
