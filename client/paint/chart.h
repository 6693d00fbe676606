/* The players' scores over time. */
#ifndef CLIENT_PAINT_CHART_H
#define CLIENT_PAINT_CHART_H

#include "client/paint/paint.h"
#include "client/study/replay.h"

/* With a mark at `ms`. */
void chart_paint(struct box area, const struct chart *chart, uint64_t ms);

/* For other charts: as much of `area` as lines can be drawn in, and the lines alone, from 0 to
 * `top`. */
struct box chart_plot_area(struct box area);
void chart_paint_lines(struct box area, const struct series *series, size_t count, uint32_t top);

#endif
