/* A table as CSV, for `results` and for the page's download. It follows RFC 4180, and is made to
 * open rightly in a spreadsheet. Lines come without their ends. */
#ifndef PROTO_CSV_H
#define PROTO_CSV_H

#include "core/scorebook.h"

#define CSV_TABLE_HEADING \
    "name,races,wins,points,best_time,best_score,best_time_target,tiles,place,champion,table"

struct csv {
    char text[384];
};

/* A cell that stays text, whatever it holds. */
struct csv csv_text(const char *text);
/* Empty for NEVER. */
struct csv csv_seconds(uint64_t ms);
const char *csv_tiles(bool fixed_seed);
/* An account's line in the evening's table of `book`, which may be a `league`. */
struct csv csv_table_line(const struct scorebook *book, const struct account *account,
                          bool fixed_seed, bool league);

#endif
