/* A board for whoever has none in a race. It counts for nothing, and no server hears of it. */
#ifndef CLIENT_CONTROLS_WARM_UP_H
#define CLIENT_CONTROLS_WARM_UP_H

#include "client/local/local_game.h"
#include "client/model/client.h"

/* Starts zeroed. */
struct warm_up {
    struct local_game game;
    /* Whether it was asked for: by the host in the lobby, and by anyone during this race. */
    bool in_lobby, in_race;
    uint64_t moved_ms;
};

/* Whether this seat could have it now. */
bool warm_up_is_possible(const struct view *view);
/* Whether it is on the screen, wherever the lobby or the race is. A guest's lobby always has it. */
bool warm_up_is_open(const struct warm_up *warm_up, const struct view *view);
void warm_up_toggle(struct warm_up *warm_up, const struct view *view);
/* Deals a board if it has none of the room's size. Call it after any news. */
void warm_up_update(struct warm_up *warm_up, const struct client *client);
/* Opens it too. On a board that is stuck, this starts over. */
void warm_up_move(struct warm_up *warm_up, const struct view *view, enum direction direction,
                  uint64_t now_ms);

#endif
