/* Later starts for the stronger players: those that the host gives, or with auto_handicap those
 * that should bring everyone to the finish together. */
#ifndef SERVER_FLOW_HANDICAP_H
#define SERVER_FLOW_HANDICAP_H

#include "server/state/seat.h"

/* The host's choice, which stays with the person. False if memory ran out. */
bool handicap_give(struct seat *seat, uint32_t seconds);
/* After a race: learns how quickly this seat's person gets on. */
void handicap_learn(struct person *person, const struct seat *seat, uint64_t end_ms);
/* Between races: gives each player the handicap for the next. */
void handicap_assign(struct room *room);

#endif
