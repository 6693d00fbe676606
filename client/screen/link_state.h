/* What the screen says of the link to the server. None of it covers or shifts the board. */
#ifndef CLIENT_SCREEN_LINK_STATE_H
#define CLIENT_SCREEN_LINK_STATE_H

#include "client/screen/screen.h"

/* These two have the far end of the line of keys. A slow link takes its place from the hints; a
 * quick one's round trip only has what they leave. */
void link_state_draw_slow(const struct screen *screen, struct box *line);
void link_state_draw_round_trip(const struct screen *screen, struct box line);
/* A banner, if the link is down or keys do not count. Returns whether it drew one. */
bool link_state_draw_trouble(const struct screen *screen, struct box line);

#endif
