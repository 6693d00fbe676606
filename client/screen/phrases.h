/* The few things that several screens say, so that they say them alike. */
#ifndef CLIENT_SCREEN_PHRASES_H
#define CLIENT_SCREEN_PHRASES_H

#include "client/paint/paint.h"
#include "core/game.h"

struct phrase {
    char text[128];
};

/* "first to 2048", or "best score in 5:00" where the target is out of reach. */
struct phrase phrase_goal(const struct rules *rules);
/* The board, the goal, and whatever else is not as usual. */
struct phrase phrase_rules(const struct rules *rules);
/* "Race 3 of 5"; empty if there is no match. */
struct phrase phrase_match(uint32_t match_race, uint32_t best_of);

/* Takes rows off the bottom of `area` for the promise of the seed, which people can compare, and
 * for a warning if the seed was chosen and so is no secret. */
void paint_promise(struct box *area, const struct commit *commit, bool fixed_seed);

#endif
