/* The lobby's lines that tell friends what to type. */
#ifndef CLIENT_SCREEN_WAYS_IN_H
#define CLIENT_SCREEN_WAYS_IN_H

#include "client/screen/screen.h"

/* Takes up to `rows` off the top of `area`. A line that is too long goes on in the next row. If
 * the rows do not hold them all, the least needed are left out. */
void ways_in_paint(const struct screen *screen, struct box *area, int rows);

#endif
