/* The lobby: what to tell friends, the settings, and who is there. */
#ifndef CLIENT_SCREEN_LOBBY_H
#define CLIENT_SCREEN_LOBBY_H

#include "client/screen/screen.h"

void lobby_draw(const struct screen *screen, struct layout *layout);

#endif
