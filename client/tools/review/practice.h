/* Playing on from a board, for practice. It leaves no record, and its tiles are new at every try.
 */
#ifndef CLIENT_TOOLS_REVIEW_PRACTICE_H
#define CLIENT_TOOLS_REVIEW_PRACTICE_H

#include "client/local/local_game.h"
#include "client/paint/layout.h"

struct practice {
    struct game start;
    uint32_t goal;
    struct local_game game;
    uint32_t tries, successes;
    bool azerty;
};

void practice_begin(struct practice *practice, const struct game *start, uint32_t goal);
/* False if the key ends it. */
bool practice_press(struct practice *practice, int key);
void practice_draw(const struct practice *practice, struct layout *layout);

#endif
