/* The lobby's choices: the preset, and one level down the other settings. */
#ifndef CLIENT_SCREEN_CHOICES_H
#define CLIENT_SCREEN_CHOICES_H

#include "client/screen/screen.h"

/* Takes rows off the top of `area` for the preset and a summary of the rules. */
void choices_draw_preset(const struct screen *screen, struct box *area);
/* Every setting, and in `news` what the chosen one does. */
void choices_draw_settings(const struct screen *screen, struct box area, struct box news);

#endif
