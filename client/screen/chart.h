/* The players' scores over time. */
#ifndef CLIENT_SCREEN_CHART_H
#define CLIENT_SCREEN_CHART_H

#include "client/model/replay.h"
#include "client/paint/paint.h"

/* With a mark at `ms`. */
void chart_paint(struct box area, const struct chart *chart, uint64_t ms);

#endif
