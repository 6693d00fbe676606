/* A seat's screen: what it is drawn from, which is the view and the little that is not in it, and
 * its parts, each in the file that it is named after. */
#ifndef CLIENT_SCREEN_SCREEN_H
#define CLIENT_SCREEN_SCREEN_H

#include "client/controls/controls.h"
#include "client/paint/layout.h"
#include "proto/sentences.h"

/* Where the race is, for telling friends. */
struct server_info {
    struct address addresses[ADDRESSES_MAX];
    size_t count;
    const char *records; /* the server's folder, if it is on this machine */
    /* Else the last record that was fetched, and where it was put or why it could not be. */
    char copy_of[128], copy[512];
    uint32_t copies; /* how many have been kept */
};

struct screen {
    const struct client *client;
    const struct view *view;
    const struct controls *controls;
    const struct server_info *server_info;
    uint64_t now_ms;
};

enum { NEWS_MS = 4000 }; /* how long a notice or a new leader is shown */

/* Draws all of it. Returns when it would next look different with no news, or NEVER. */
uint64_t compose_screen(const struct screen *screen, struct box window);

/* When the lobby begins to say why guests may be unable to get in; or NEVER. */
uint64_t lobby_advice_ms(const struct screen *screen);
void lobby_draw(const struct screen *screen, struct layout *layout);
/* Takes up to `rows` off the top of `area`. A line that is too long goes on in the next row. If
 * the rows do not hold them all, the least needed are left out. */
void ways_in_paint(const struct screen *screen, struct box *area, int rows);
/* Takes rows off the top of `area` for the preset and a summary of the rules. */
void lobby_settings_draw_preset(const struct screen *screen, struct box *area);
/* Every setting, and in `news` what the chosen one does. */
void lobby_settings_draw(const struct screen *screen, struct box area, struct box news);
void result_draw(const struct screen *screen, struct layout *layout);
void podium_draw(const struct view *view, struct box area);
void help_draw(const struct screen *screen, struct box window);
/* The seed's fingerprint and the record, with what they are for. In help.c. */
void details_draw(const struct screen *screen, struct box window);
/* Takes the warm-up board off the left of `area`, or in a narrow window off its top. */
void warm_up_draw(const struct warm_up *warm_up, struct box *area);
/* A race, for someone who has no board in it. In warm_up.c. */
void race_draw_from_outside(const struct screen *screen, struct layout *layout);

/* The rest need only a view, so a race without a server is drawn with them too. */

bool interval_is_on(const struct view *view);
/* When its countdown ends; NEVER if it has none. */
uint64_t interval_ends_ms(const struct view *view);
void interval_draw(const struct view *view, struct layout *layout, uint64_t now_ms);

void race_draw(const struct view *view, struct layout *layout, uint64_t now_ms);
/* Takes this seat's figures and board off the top of `area`. */
void race_draw_board(const struct view *view, struct box *area);
/* Every board and the standings, as a watcher sees a race. */
void race_draw_wall(const struct view *view, struct box area);
/* This seat's board, with the rivals beside it or under it. Returns whether they had room. */
bool race_draw_board_and_rivals(const struct view *view, struct box area);
void race_draw_news(const struct view *view, struct box line, bool table_shown, uint64_t now_ms);
/* The view's notice, while it is fresh. */
void race_draw_notice(const struct view *view, struct box line, uint64_t now_ms);
/* As layout_paint. The corner has the goal and the clock, or outside a race the player's name. */
struct layout race_layout(const struct view *view, struct box window, const char *title,
                          uint64_t now_ms);
/* When a clock, a countdown or a notice next changes by itself; or NEVER. */
uint64_t race_next_change_ms(const struct view *view, uint64_t now_ms);

/* Takes a final board off the left of `area`, if there is room for one. */
void result_paint_board(struct box *area, const struct board *board);

#endif
