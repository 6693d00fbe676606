#include "client/tools/review/picture.h"

#include "client/paint/tiles.h"
#include "client/tools/records/chart.h"
#include "client/tools/review/words.h"
#include "proto/words.h"

enum {
    AXIS_COLUMNS = 6,
    BAR_COLUMNS = 36,
    LINE_ROWS_MIN = 3,
    LINE_TOP = 1000,
    TEXT_COLUMNS_MIN = 18,
    TEXT_COLUMNS = 34,
    TEXT_ROWS_MIN = 4,
};

void review_draw_progress(const struct review *review, struct layout *layout)
{
    int per_cent = (int)review->per_cent_done;
    struct box area = middle_of(layout->body, BAR_COLUMNS, 2);

    paint_centred(take_top(&area, 1), ink.plain, "Reviewing %zu moves: %d%%",
                  history_length(&review->history), per_cent);
    paint_fill(take_left(&area, area.w * per_cent / 100), ink.accent, glyph("█", "#"));
    paint_fill(area, ink.faint, glyph("░", "."));
}

/* Each mistake's number stands under the line, and the chosen one has a rule through it. */
static void mark_mistakes(const struct review *review, size_t chosen, struct box plot)
{
    int columns[MISTAKES_MAX];

    review_place_marks(review, plot.w, columns);
    for (size_t i = 0; i < review->mistake_count; i++) {
        struct box rule = { plot.x + columns[i], plot.y, 1, plot.h };
        struct box label = { rule.x, plot.y + plot.h, 1, 1 };

        if (i == chosen)
            paint_fill(rule, ink.faint, glyph("│", "|"));
        paint(&label, i == chosen ? ink.banner : ink.bold, "%zu", i + 1);
    }
}

static void draw_line(const struct review *review, size_t chosen, struct box area)
{
    static struct series line;

    take_bottom(&area, 1); /* for the marks */
    struct box axis = take_left(&area, AXIS_COLUMNS);
    struct box top = take_top(&axis, 1), bottom = take_bottom(&axis, 1);
    struct box plot = chart_plot_area(area);

    if (plot.w < 2 * MISTAKES_MAX || plot.h < 1)
        return;
    paint_right(&top, ink.faint, "100%% ");
    paint_right(&bottom, ink.faint, "0%% ");
    mark_mistakes(review, chosen, plot);
    for (int i = 0; i < CHART_POINTS; i++)
        line.scores[i] =
            (uint32_t)((double)LINE_TOP * review_chance_at(review, i / (double)(CHART_POINTS - 1)));
    chart_paint_lines(plot, &line, 1, LINE_TOP);
}

static void paint_move(struct box *area, const char *label, enum direction direction,
                       struct chance chance, struct style style)
{
    static const char *const arrows[] = { "← ", "→ ", "↑ ", "↓ " };
    struct box line = take_top(area, 1);
    bool roomy = line.w >= TEXT_COLUMNS_MIN + 2;

    paint(&line, ink.faint, "%s ", label);
    paint(&line, style, "%s%-5s %3d%%", roomy ? glyph(arrows[direction], "") : "",
          direction_words[direction], chance_per_cent(chance));
}

static void draw_text(const struct review *review, size_t chosen, struct box area)
{
    const struct mistake *mistake = &review->mistakes[chosen];
    int gap = area.h > 8 ? 1 : 0, cost = mistake_cost(mistake);

    take_top(&area, gap);
    paint_wrapped(&area, ink.bold, "%zu of %zu: %s", chosen + 1, review->mistake_count,
                  review_name_move(review, mistake->index).text);
    take_top(&area, gap);
    paint_move(&area, "Played", history_at(&review->history, mistake->index)->direction,
               mistake->after_made, ink.bold);
    paint_move(&area, "Better", mistake->better, mistake->after_better, ink.good);
    paint_wrapped(&area, ink.plain, "Chance lost: %d%%", cost);
    take_top(&area, 1);
    if (area.h < (int)review->mistake_count || area.w < TEXT_COLUMNS)
        return;
    for (size_t i = 0; i < review->mistake_count; i++)
        paint_line(&area, i == chosen ? ink.accent : ink.faint, "%s %zu  %3d  %s",
                   i == chosen ? glyph("▸", ">") : " ", i + 1, -mistake_cost(&review->mistakes[i]),
                   review_name_move(review, review->mistakes[i].index).text);
}

/* Takes its columns off the left of `area`. The caption is left out where there is no row for it.
 */
static void draw_board(struct box *area, struct pitch pitch, const struct review *review,
                       const struct mistake *mistake, bool after)
{
    struct board board = after ? review_better_board(review, mistake)
                               : *history_board(&review->history, mistake->index);
    struct box size = tiles_size(board.size, pitch), room = take_left(area, size.w);

    tiles_paint(take_top(&room, size.h), pitch, &board, NULL);
    if (after)
        paint_centred(room, ink.good, "after %s", direction_words[mistake->better]);
    else
        paint_centred(room, ink.faint, "before");
    take_left(area, area->w > TEXT_COLUMNS ? 2 : 1);
}

/* The text goes beside the boards; or under one that is too wide for that. Returns whether both
 * boards were drawn. */
static bool draw_mistake(const struct review *review, size_t chosen, bool after, struct box area,
                         bool beside)
{
    const struct mistake *mistake = &review->mistakes[chosen];
    int side = review->history.last.board.size;
    int text_w = area.w >= 2 * TEXT_COLUMNS ? TEXT_COLUMNS : TEXT_COLUMNS_MIN - 1;
    int least_w = tiles_least_size(side).w;
    int boards = area.w >= 2 * (least_w + 2) + text_w ? 2 : 1;
    struct box room = { .w = beside ? (area.w - text_w) / boards - 2 : area.w,
                        .h = area.h - 1 - (beside ? 0 : TEXT_ROWS_MIN) };
    struct pitch pitch = tiles_fit(side, room);
    struct box size = tiles_size(side, pitch);

    area = middle_of(area, beside ? boards * (size.w + 2) + TEXT_COLUMNS : size.w, area.h);
    struct box above = take_top(&area, beside ? 0 : size.h + (size.h <= room.h));
    for (int i = 0; i < boards; i++)
        draw_board(beside ? &area : &above, pitch, review, mistake, boards == 2 ? i : after);
    draw_text(review, chosen, area);
    return boards == 2;
}

void review_draw(const struct review *review, size_t chosen, bool after, struct layout *layout)
{
    struct box area = layout->body;
    struct review_words explanation = review_explain(review);
    int size = review->history.last.board.size;
    struct box smallest = tiles_least_size(size);
    bool beside = smallest.w + TEXT_COLUMNS_MIN < area.w;
    int rows_needed = beside ? MAX(smallest.h, TEXT_ROWS_MIN) : smallest.h + TEXT_ROWS_MIN;
    int line_rows = MIN(MAX(area.h / 3, 6), area.h - rows_needed);

    if (line_rows >= LINE_ROWS_MIN)
        draw_line(review, chosen, take_bottom(&area, line_rows));
    if (!review->mistake_count)
        paint_centred(middle_of(area, area.w, 1), ink.bold, REVIEW_NO_MISTAKE);
    else if (!draw_mistake(review, chosen, after, area, beside))
        layout_hint(&layout->keys, "Space", after ? "before" : "after");

    if (text_columns(explanation.text) <= layout->news.w)
        paint_centred(layout->news, ink.faint, "%s", explanation.text);
    else
        paint_centred(layout->news, ink.faint, "The normal bot's chances of %u", review->goal);
}
