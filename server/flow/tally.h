/* Keeping a room's tally: what each race adds to it, and what each seat shows of it. */
#ifndef SERVER_FLOW_TALLY_H
#define SERVER_FLOW_TALLY_H

#include "server/state/seat.h"

/* After race_end: adds the race to the tally of everyone who had a board in it. */
void tally_count_race(struct room *room);
/* Then gives each seat its person's figures. Someone who left and joined again has two seats. */
void tally_update_seats(struct room *room);

/* A player who has just taken a name gets that name's figures. */
void tally_greet(struct seat *seat);
/* Takes a seat's name off its row, the tally and the last result. The figures are kept, and come
 * back if the name does. */
void tally_hide(struct seat *seat);
/* The order of the table and the handicaps depend on the settings; this brings them up to date. */
void tally_follow_rules(struct room *room);
/* Forgets the tally, the match and the last result. */
void tally_clear(struct room *room);

#endif
