/* A seat's screen, put together from the parts that the moment calls for. It is drawn whole each
 * time; ncurses sends the terminal only what changed. */
#ifndef CLIENT_SCREEN_COMPOSE_H
#define CLIENT_SCREEN_COMPOSE_H

#include "client/screen/screen.h"

/* Returns when it would next look different with no news, or NEVER. */
uint64_t compose_screen(const struct screen *screen, struct box window);

#endif
