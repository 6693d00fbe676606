/* The messages that describe a room, a board and a row. */
#ifndef SERVER_TELL_DESCRIBE_H
#define SERVER_TELL_DESCRIBE_H

#include "server/state/seat.h"

void describe_room(struct payload *out, const struct room *room);
void describe_board(struct payload *out, const struct seat *seat);
/* Adds to a ROW or a PLACE what its person has in the scorebook; `points` only for a `match`. */
void describe_totals(struct payload *out, const struct room *room, const struct racer *racer,
                     bool match);
/* Adds what became of the race's record, for END and RESULT. */
void describe_record(struct payload *out, const struct result *result);

/* Whether this seat may see other people's cells under these rules. */
bool describe_may_show_cells(const struct rules *rules, const struct seat *reader);
/* These add to a row of a race that has ended: its best life, if that was not its last. */
void describe_best_life(struct payload *out, const struct racer *racer);
void describe_best_board(struct payload *out, const struct racer *racer);

#endif
