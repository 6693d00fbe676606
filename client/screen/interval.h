/* The times when a race is on or about to be, and this seat has no board to look at: the countdown,
 * a pause, and a later start. */
#ifndef CLIENT_SCREEN_INTERVAL_H
#define CLIENT_SCREEN_INTERVAL_H

#include "client/screen/screen.h"

bool interval_is_on(const struct view *view);
/* When its countdown ends; NEVER if it has none. */
uint64_t interval_ends_ms(const struct view *view);
void interval_draw(const struct screen *screen, struct layout *layout);

#endif
