/* Later starts for the stronger players: those that the host gives, or with auto_handicap those
 * that should bring everyone to the finish together. */
#ifndef SERVER_FLOW_HANDICAP_H
#define SERVER_FLOW_HANDICAP_H

#include "server/state/seat.h"

/* The host's choice, which stays with the person. False if memory ran out. */
bool handicap_give(struct seat *seat, uint32_t seconds);
/* At the end of a race: learns how quickly each person gets on. */
void handicap_learn(struct room *room);
/* A player who has just taken a name gets that person's handicap. */
void handicap_greet(struct seat *seat);
/* In the lobby, gives each player the handicap for the next race. */
void handicap_assign(struct room *room);

#endif
