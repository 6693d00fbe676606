/* The card that ? brings up: the keys that suit this seat at this moment. */
#ifndef CLIENT_SCREEN_HELP_H
#define CLIENT_SCREEN_HELP_H

#include "client/screen/screen.h"

void help_draw(const struct screen *screen, struct box window);

#endif
