/* The race, as a player and as a watcher see it. */
#ifndef CLIENT_SCREEN_RACE_H
#define CLIENT_SCREEN_RACE_H

#include "client/screen/screen.h"

void race_draw(const struct screen *screen, struct layout *layout);
/* Every board and the standings, as a watcher sees a race. */
void race_draw_wall(const struct view *view, struct box area);

#endif
