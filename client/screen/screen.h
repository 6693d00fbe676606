/* A seat's screen. It is drawn whole each time, from the view and the little that is not in it;
 * ncurses sends the terminal only what changed. */
#ifndef CLIENT_SCREEN_SCREEN_H
#define CLIENT_SCREEN_SCREEN_H

#include "client/model/controls.h"
#include "client/screen/frame.h"

enum { ADDRESSES_MAX = 8 };

/* Where the race is, for telling friends. */
struct venue {
    struct address addresses[ADDRESSES_MAX];
    size_t count;
    const char *records; /* the server's folder, if it is on this machine */
};

struct screen {
    const struct player *player;
    const struct view *view;
    const struct controls *controls;
    const struct venue *venue;
    uint64_t now_ms;
};

/* Returns when it would next look different with no news, or NEVER. */
uint64_t screen_draw(const struct screen *screen, struct box window);

/* Its parts. */
void screen_draw_lobby(const struct screen *screen, struct frame *frame);
void screen_draw_countdown(const struct screen *screen, struct frame *frame);
void screen_draw_race(const struct screen *screen, struct frame *frame);
void screen_draw_result(const struct screen *screen, struct frame *frame);
/* Every board and the standings, as a watcher sees a race. */
void screen_draw_wall(const struct view *view, struct box area);

enum { NEWS_MS = 4000 }; /* how long a notice or a new leader is shown */

#endif
