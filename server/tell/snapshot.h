/* A room's top rows, ranked and encoded once for all its readers. The hub keeps the latest few
 * snapshots, so a room holds no memory for one. */
#ifndef SERVER_TELL_SNAPSHOT_H
#define SERVER_TELL_SNAPSHOT_H

#include "server/state/seat.h"

/* One ROW. Its boards come last, so that a reader who is to see none gets the start of it. */
struct snapshot_row {
    uint32_t id;
    uint16_t len, len_without_boards;
};

/* What a reader needs of a snapshot. */
struct snapshot_wish {
    uint32_t rows;
    bool boards;
    bool final;      /* the race has just ended */
    uint64_t seen;   /* the version that the reader has already */
    uint32_t age_ms; /* how far behind one may be, if it is newer than that */
};

/* Valid until the next call; NULL if memory ran out. */
const struct snapshot *snapshot_get(struct room *room, struct snapshot_wish wish);
/* Takes the first row off `rows`, which begin as a snapshot's, and returns its text. */
const char *snapshot_next_row(struct span *rows, struct snapshot_row *row);
/* The same row on its own, as it is now. */
void snapshot_describe_row(struct payload *out, const struct seat *seat, size_t rank, bool boards,
                           bool final);

#endif
