/* The other players: as a table, and as a wall of live boards. */
#ifndef CLIENT_SCREEN_RIVALS_H
#define CLIENT_SCREEN_RIVALS_H

#include "client/model/view.h"
#include "client/paint/paint.h"

enum { TABLE_COLUMNS_MAX = 60 };

/* Takes rows off the top of `area`, and keeps one for this seat's own however low it is. */
void rivals_paint_standings(struct box *area, const struct view *view);

/* As many boards as fit, leaders first and as large as they can be, but for that of `except`.
 * Returns how many. */
int rivals_paint_boards(struct box area, const struct view *view, uint32_t except);
/* A measure of how much of `area` everyone's boards would cover; 0 if none would be drawn. */
int rivals_wall_area(struct box area, const struct view *view);

#endif
