/* All that is written in a room's scorebook goes through here. An amendment is also put beside the
 * records, so that whoever counts those comes to the same tables. */
#ifndef SERVER_FLOW_TALLY_H
#define SERVER_FLOW_TALLY_H

#include "server/state/seat.h"

/* Counts a race that has ended, and notes in `result` what it was to the match. */
void tally_count_race(struct room *room, struct race *race, struct result *result);
/* Changes the book, and no more; for an amendment that is on the disk already. */
void tally_apply(struct room *room, const struct amendment *amendment);

/* A player has just taken a name, which is shown again if it was hidden. */
void tally_greet(struct seat *seat);
/* Takes a seat's name off its row, and unless the person has another seat off every screen. */
void tally_hide(struct seat *seat);

/* Whether a change in the lobby has decided the match; and if so, ends it. */
bool tally_match_is_decided(const struct room *room);
void tally_end_match(struct room *room);
/* Forgets the scorebook and the last result. */
void tally_clear(struct room *room);

#endif
