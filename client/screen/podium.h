/* The champion of a match, on a podium. */
#ifndef CLIENT_SCREEN_PODIUM_H
#define CLIENT_SCREEN_PODIUM_H

#include "client/model/view.h"
#include "client/paint/paint.h"

void podium_draw(const struct view *view, struct box area);

#endif
