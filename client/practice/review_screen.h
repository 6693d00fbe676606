/* Drawing a review. */
#ifndef CLIENT_PRACTICE_REVIEW_SCREEN_H
#define CLIENT_PRACTICE_REVIEW_SCREEN_H

#include "client/paint/layout.h"
#include "client/study/review.h"

void review_draw_progress(const struct review *review, struct layout *layout);
/* With the board of mistake number `chosen`, from 0. */
void review_draw(const struct review *review, size_t chosen, struct layout *layout);

#endif
