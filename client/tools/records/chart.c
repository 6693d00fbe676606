#include "client/tools/records/chart.h"

#include <string.h>

enum { PLOT_COLUMNS = 256, PLOT_ROWS = 32, AXIS_COLUMNS = 7, NAMED = 6 };
enum { LEGEND_COLUMNS_LEAST = 8 }; /* for a name that can be made out */

/* A Braille character is two dots by four. Without those, or colours to tell lines apart, a cell
 * shows the finishing place of the player who passes through it. */
struct cell {
    uint8_t dots, series;
};

static struct style series_style(size_t index)
{
    static const uint8_t colours[NAMED] = { 166, 32, 29, 134, 197, 100 }; /* for light and dark */

    if (index >= NAMED)
        return ink.faint;
    return ink.colours == 256 ? (struct style){ colours[index], USUAL, BOLD } : ink.plain;
}

static void trace(struct cell plot[PLOT_ROWS][PLOT_COLUMNS], struct box size,
                  const struct series *series, size_t index, uint32_t top)
{
    static const uint8_t bits[4][2] = { { 1, 8 }, { 2, 16 }, { 4, 32 }, { 64, 128 } };
    int w = 2 * size.w, bottom = 4 * size.h - 1, last = bottom;

    for (int x = 0; x < w; x++) {
        uint64_t score = series[index].scores[x * (CHART_POINTS - 1) / (w - 1)];
        int y = bottom - (int)(score * (uint64_t)bottom / MAX(top, 1));
        if (x == 0)
            last = y;
        for (int at = MIN(y, last + 1); at <= MAX(y, last - 1); at++) {
            struct cell *cell = &plot[at / 4][x / 2];
            *cell = (struct cell){ cell->dots | bits[at % 4][x % 2], (uint8_t)index };
        }
        last = y;
    }
}

static void paint_cell(struct box place, struct cell cell, bool alone)
{
    char braille[] = { '\xe2', (char)(0xa0 | cell.dots >> 6), (char)(0x80 | (cell.dots & 63)), 0 };
    char digit[] = { (char)(cell.series < NAMED ? '1' + cell.series : '.'), 0 };
    bool dotted = ink.unicode && (alone || ink.colours == 256);

    paint_fill(place, series_style(cell.series), dotted ? braille : alone ? "*" : digit);
}

struct box chart_plot_area(struct box area)
{
    return (struct box){ area.x, area.y, MIN(area.w - 1, PLOT_COLUMNS), MIN(area.h, PLOT_ROWS) };
}

void chart_paint_lines(struct box area, const struct series *series, size_t count, uint32_t top)
{
    static struct cell plot[PLOT_ROWS][PLOT_COLUMNS];

    if (area.w < 2 || area.h < 1)
        return;
    memset(plot, 0, sizeof plot);
    for (size_t i = count; i-- > 0;)
        trace(plot, area, series, i, top);
    for (int y = 0; y < area.h; y++)
        for (int x = 0; x < area.w; x++)
            if (plot[y][x].dots)
                paint_cell((struct box){ area.x + x, area.y + y, 1, 1 }, plot[y][x], count == 1);
}

void chart_paint(struct box area, const struct chart *chart, uint64_t ms)
{
    struct box legend = take_bottom(&area, 1), axis = take_left(&area, AXIS_COLUMNS);
    struct box top = take_top(&axis, 1), bottom = take_bottom(&axis, 1);

    area = chart_plot_area(area);
    if (area.w < 2 || area.h < 1)
        return;
    paint_right(&top, ink.faint, "%u ", chart->top_score);
    paint_right(&bottom, ink.faint, "0 ");
    paint_right(&legend, ink.faint, " %s ", text_clock(chart->length_ms).text);
    take_left(&legend, AXIS_COLUMNS);
    for (size_t i = 0; i < MIN(chart->count, NAMED) && legend.w >= LEGEND_COLUMNS_LEAST; i++) {
        paint(&legend, series_style(i), "%zu ", i + 1);
        paint_name(&legend, series_style(i), chart->series[i].name);
        take_left(&legend, 2);
    }

    int now = (int)(ms * (uint64_t)(area.w - 1) / MAX(chart->length_ms, 1));
    paint_fill((struct box){ area.x + now, area.y, 1, area.h }, ink.faint, glyph("│", "|"));
    chart_paint_lines(area, chart->series, chart->count, chart->top_score);
}
