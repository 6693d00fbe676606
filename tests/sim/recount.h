/* For the witness: whatever has become of seats, rooms and the server since, each name must show
 * the figures that the finished records and amendments give it. That needs no knowledge of who did
 * what, so it can be asked of a mob. Tables and matches do, and are left to the parties. */
#ifndef TESTS_SIM_RECOUNT_H
#define TESTS_SIM_RECOUNT_H

#include "proto/message.h"

void recount_begin(void);
/* Somebody may clear the tally, so the records no longer tell what it is. */
void recount_excuse(void);
/* Takes a ROW between races, or an ENTRY. */
void recount_check(const char *room, const struct message *message);

#endif
