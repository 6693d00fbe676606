/* After a race: the winner, the ranking, the evening's wins, and whether the tiles were fair. */
#ifndef CLIENT_SCREEN_RESULT_H
#define CLIENT_SCREEN_RESULT_H

#include "client/screen/screen.h"

void result_draw(const struct screen *screen, struct layout *layout);

#endif
