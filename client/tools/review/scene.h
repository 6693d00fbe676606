/* A review on the screen, with practice from its boards. */
#ifndef CLIENT_TOOLS_REVIEW_SCENE_H
#define CLIENT_TOOLS_REVIEW_SCENE_H

#include "client/tools/records/recording.h"

/* Each covers the terminal's scene with a review, until the user leaves it; or returns a sentence
 * on why there can be none. The first takes over `history`. The second is of the racer's moves from
 * line `first` on; or where there are none, of the whole game. */
const char *review_cover(struct history *history);
const char *review_cover_recording(const struct recording *recording, const struct racer *racer,
                                   size_t first);

#define REVIEW_NO_MEMORY "There is no memory for a review."

#endif
