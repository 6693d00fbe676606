/* The two forms in which results are printed: report_text.c for people, report_csv.c for
 * spreadsheets. */
#ifndef CLIENT_LEAGUE_REPORT_H
#define CLIENT_LEAGUE_REPORT_H

#include "client/league/league.h"
#include "proto/record/reader.h"

/* A fixed seed's tiles can be learnt by heart, so its races make a league of their own. */
enum tiles { TILES_FRESH, TILES_KNOWN, KINDS_OF_TILES };

/* Each prints to standard output. `each` says whether `race` is called for every race. */
struct report {
    void (*begin)(bool each);
    void (*race)(struct record_reader *record, time_t when);
    void (*end)(const struct league leagues[KINDS_OF_TILES], bool each);
};

extern const struct report report_text, report_csv;

#endif
