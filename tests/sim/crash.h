/* Kills that catch the disk at a bad moment. A server writes a record or an amendment first and
 * the evening afterwards, so a kill can leave an evening that is behind them. It follows one room.
 */
#ifndef TESTS_SIM_CRASH_H
#define TESTS_SIM_CRASH_H

#include "tests/sim/sim.h"

/* After each step: remembers the stored evening, if it has changed. */
void crash_note_evening(void);
/* What is stored by now will not be lost. It also frees the texts that were remembered. */
void crash_sync(void);
/* Before sim_restart(true, ...): puts back one of the last few texts of the evening, and may cut
 * the last record short after its END. Returns whether the evening now lacks a finished record or
 * an amendment. */
bool crash_lose_writes(struct dice *dice);

#endif
