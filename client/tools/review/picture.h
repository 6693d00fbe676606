/* Drawing a review. */
#ifndef CLIENT_TOOLS_REVIEW_PICTURE_H
#define CLIENT_TOOLS_REVIEW_PICTURE_H

#include "client/paint/layout.h"
#include "client/tools/review/review.h"

void review_draw_progress(const struct review *review, struct layout *layout);
/* With the board of mistake number `chosen`, from 0, and the board after the better move. Where
 * only one fits, `after` says which. */
void review_draw(const struct review *review, size_t chosen, bool after, struct layout *layout);

#endif
