/* All that is written in a room's scorebook goes through here. An amendment is also put beside the
 * records, so that whoever counts those comes to the same tables. */
#ifndef SERVER_FLOW_TALLY_H
#define SERVER_FLOW_TALLY_H

#include "server/state/seat.h"

/* Counts a race that has ended, and notes in `result` what it was to the match. */
void tally_count_race(struct room *room, struct race *race, struct result *result);
/* Changes the book, and no more; for an amendment that is on the disk already. */
void tally_apply(struct room *room, const struct amendment *amendment);

/* Whoever was called `name` is now called `to`, and is shown; or is hidden. Both do nothing while
 * the evening has nothing that could hold a name. */
void tally_rename(struct room *room, const char *name, const char *to);
void tally_hide(struct room *room, const char *name);

/* Whether a change in the lobby has decided the match; and if so, ends it. */
bool tally_match_is_decided(const struct room *room);
void tally_end_match(struct room *room);
/* Forgets the scorebook and the last result. */
void tally_clear(struct room *room);

#endif
