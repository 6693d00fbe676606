/* A crowd that spends a whole evening in one room, and does all that can bear on its tables: it
 * quits and rejoins, renames, claims, removes, gives seats away, pauses, cancels, changes the
 * length of a match, clears the tally, and has its server killed.
 *
 * Unlike the mob in crowd.c it does one thing at a time, so the ledger can be told of each in
 * order, and after each the audit holds the server and `results` to it.
 */
#ifndef TESTS_SIM_PARTY_H
#define TESTS_SIM_PARTY_H

#include <stdbool.h>
#include <stdint.h>

void party_run(uint64_t seed, bool talkative);
/* Prints what the parties so far have come to, and returns whether that is enough of everything
 * for so many of them. */
bool party_sum_up(uint64_t parties);

#endif
