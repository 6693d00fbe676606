/* The players' scores over time. */
#ifndef CLIENT_TOOLS_RECORDS_CHART_H
#define CLIENT_TOOLS_RECORDS_CHART_H

#include "client/model/table.h"
#include "client/paint/paint.h"

enum { CHART_POINTS = 512 };

struct series {
    uint32_t id;
    char name[NAME_BYTES_MAX + 1];
    uint32_t scores[CHART_POINTS]; /* at even steps from the start of the race to its end */
};

/* The leading players' scores over time, in the order that they finished. */
struct chart {
    uint64_t length_ms;
    uint32_t top_score;
    size_t count;
    struct series series[TABLE_ROWS];
};

/* With a mark at `ms`. */
void chart_paint(struct box area, const struct chart *chart, uint64_t ms);

/* For other charts: as much of `area` as lines can be drawn in, and the lines alone, from 0 to
 * `top`. */
struct box chart_plot_area(struct box area);
void chart_paint_lines(struct box area, const struct series *series, size_t count, uint32_t top);

#endif
