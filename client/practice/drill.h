/* Playing on from a board, for practice. It needs no server and leaves no record, and its tiles are
 * new at every try. */
#ifndef CLIENT_PRACTICE_DRILL_H
#define CLIENT_PRACTICE_DRILL_H

#include "client/paint/layout.h"
#include "core/game.h"

struct drill {
    struct game start, game;
    struct turn turn;
    struct seed seed;
    uint32_t goal;
    uint32_t tries, successes;
    bool azerty;
};

void drill_begin(struct drill *drill, const struct game *start, uint32_t goal);
/* False if the key ends the drill. */
bool drill_press(struct drill *drill, int key);
void drill_draw(const struct drill *drill, struct layout *layout);

#endif
