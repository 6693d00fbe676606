/* What a race is worth in a match or a league: a point for every rival who placed behind. Equal
 * best scores are level, and those who gave up get none. */
#ifndef CORE_POINTS_H
#define CORE_POINTS_H

#include "core/racer.h"

/* Sets every racer's `points`. */
void points_award(struct race *race);

#endif
