/* A solo game's score and times beside the best ones. `clock_ms` is NEVER once it is over. */
#ifndef CLIENT_TOOLS_SOLO_SPLITS_TABLE_H
#define CLIENT_TOOLS_SOLO_SPLITS_TABLE_H

#include "client/paint/paint.h"
#include "client/tools/solo/splits.h"

enum { SPLITS_COLUMNS = 31 };

/* Takes rows off the top of `area`. */
void splits_paint(struct box *area, const struct splits *splits, const struct rules *rules,
                  uint64_t clock_ms);
/* For a narrow window: the best score, and the next time to beat. */
void splits_paint_line(struct box line, const struct splits *splits, const struct rules *rules);

#endif
