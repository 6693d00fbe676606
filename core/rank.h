/* The order of a race: those who made the target, as they made it; then those still in it, then
 * those who gave up. Within those two groups the higher best score, then who reached it first, then
 * the older seat.
 *
 * A move only marks its racer, in constant time. Marked racers find their places when someone next
 * asks, so a thousand moves between two standings cost one placing each at most. */
#ifndef CORE_RANK_H
#define CORE_RANK_H

#include "core/racer.h"

void rank_touch(struct race *race, struct racer *racer);
void rank_settle(struct race *race);

/* These three settle first. Ranks count from 1; rank_at gives NULL past the last. */
size_t rank_count(struct race *race);
struct racer *rank_at(struct race *race, size_t rank);
size_t rank_of(struct race *race, const struct racer *racer);

/* Who is about to win: the winner; in a race for score, the first; else the live board with the
 * highest score, whatever its player did in earlier lives. NULL until someone has scored. */
struct racer *rank_leader(struct race *race);

/* Whether only their order of arrival tells two racers apart. */
bool rank_are_level(const struct racer *a, const struct racer *b);
/* The last rank of those who are level with `racer`. */
size_t rank_last_level(struct race *race, const struct racer *racer);
/* In a race that has ended: level racers share a place, but nobody shares the winner's. A row
 * without a board has place 0, and takes none from the others. */
size_t rank_place(struct race *race, const struct racer *racer);

/* The rank when the race was last settled, which `racer` must have been part of. */
size_t rank_when_settled(const struct race *race, const struct racer *racer);

#endif
