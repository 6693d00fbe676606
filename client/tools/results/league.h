/* Counts races from records: each evening in a scorebook of its own, as its server did, and then
 * all evenings together. It does no I/O, and takes the races in any order. */
#ifndef CLIENT_TOOLS_RESULTS_LEAGUE_H
#define CLIENT_TOOLS_RESULTS_LEAGUE_H

#include <time.h>

#include "proto/record/amendment.h"
#include "proto/record/reader.h"
#include "proto/words.h"

/* A fixed seed's tiles can be learnt by heart, so its races make a table of their own. */
enum tiles { TILES_FRESH, TILES_KNOWN, KINDS_OF_TILES };

struct league_race {
    struct record_header header;
    time_t when;
    enum end_reason reason;
    struct winner winner;
    struct sheet *sheet;

    /* For league_count. */
    bool is_older; /* its record names no evening */
    time_t evening_began;
};

struct league_title {
    struct key person;
    char name[NAME_BYTES_MAX + 1];
    uint32_t points, wins, best_of;
    time_t when; /* of the match's last race */
    enum tiles tiles;
};

/* Starts zeroed, but for what is to be left out. */
struct league {
    const char *const *without; /* names, ending with NULL; or NULL */
    bool no_bots;
    const char *evening; /* the id of the only one to count, or NULL */

    struct buffer races, amendments; /* of struct league_race and struct filed_amendment */
    struct tree seen;

    /* What league_count makes of them. It also orders `races` by time, takes whoever is left out
     * off their sheets, and marks as removed whoever is hidden. */
    struct scorebook books[KINDS_OF_TILES];
    uint32_t evenings[KINDS_OF_TILES];
    struct buffer titles; /* of struct league_title, oldest first */
};

/* Each returns false if memory ran out. A record must be whole. What is there twice counts once. */
bool league_add_race(struct league *league, struct record_reader *record, time_t when);
bool league_add_amendment(struct league *league, const struct filed_amendment *amendment);
/* Once, after all have been added. */
bool league_count(struct league *league);

/* Positions count from 0; NULL past the last. */
struct league_race *league_race_at(const struct league *league, size_t position);
struct league_title *league_title_at(const struct league *league, size_t position);
void league_fini(struct league *league);

#endif
