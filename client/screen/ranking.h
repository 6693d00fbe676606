/* The tables between races: how a race came out, and how the match or the evening stands. */
#ifndef CLIENT_SCREEN_RANKING_H
#define CLIENT_SCREEN_RANKING_H

#include "client/model/view.h"
#include "client/paint/paint.h"

/* Both take rows off the top of `area`, and keep one for this person's own however low it is. */
void ranking_paint_race(struct box *area, const struct view *view);
/* This one leaves out the first `scrolled` rows, as far as that shows more. */
void ranking_paint_tally(struct box *area, const struct view *view, enum scope scope,
                         size_t scrolled);
/* The fewest rows in which the tally is painted at all. */
int ranking_tally_rows(const struct view *view);

#endif
