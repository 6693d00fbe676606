/* The few things that several screens say, so that they say them alike. */
#ifndef CLIENT_SCREEN_PHRASES_H
#define CLIENT_SCREEN_PHRASES_H

#include "client/model/view.h"
#include "client/paint/paint.h"

/* Adds the hint for each of these keys that gives an order and is offered now. */
void paint_orders(struct box *line, const struct view *view, const char *keys);

/* Takes a row off the bottom of `area`, to warn that the seed was chosen and so is no secret. */
void paint_known_tiles(struct box *area);

#endif
