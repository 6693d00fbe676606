/* Printing a league that has been counted, for people or for a spreadsheet. With `each` its races
 * are listed. */
#ifndef CLIENT_TOOLS_RESULTS_REPORT_H
#define CLIENT_TOOLS_RESULTS_REPORT_H

#include "client/tools/results/league.h"

void report_text(const struct league *league, bool each);
void report_csv(const struct league *league, bool each);

#endif
