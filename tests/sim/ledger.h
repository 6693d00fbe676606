/* A second tally, added up from the finished records alone. Whatever has become of seats, rooms and
 * the server since, each name must show the wins and the points that its races gave it. */
#ifndef TESTS_SIM_LEDGER_H
#define TESTS_SIM_LEDGER_H

#include "proto/message.h"

void ledger_begin(void);
/* Somebody may clear the tally, so the records no longer tell what it is. */
void ledger_excuse(void);
/* Takes a ROW between races, or an ENTRY. */
void ledger_check(const char *room, const struct message *message);

#endif
