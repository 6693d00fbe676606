/* A record as something to wind back and forth. It gives a view, as a watcher had at that moment.
 */
#ifndef CLIENT_MODEL_REPLAY_H
#define CLIENT_MODEL_REPLAY_H

#include "client/model/view.h"
#include "proto/record/reader.h"

enum { CHART_POINTS = 512 };

struct series {
    uint32_t id;
    char name[NAME_BYTES_MAX + 1];
    uint32_t scores[CHART_POINTS]; /* at even steps from the start of the race to its end */
};

/* The leading players' scores over time, in the order that they finished. */
struct chart {
    uint64_t length_ms;
    uint32_t top_score;
    size_t count;
    struct series series[TABLE_ROWS];
};

/* Starts zeroed. */
struct replay {
    struct span record, unread;
    struct buffer marks; /* where each line leaves the race */
    size_t lines, position;
    uint64_t ms;
    bool whole;
    struct record_reader reader;
    struct chart chart;
    struct view view;
};

/* Borrows `record`. An unfinished one is played as far as it goes. Returns false if it cannot be
 * played, with the cause in `reader`. */
bool replay_open(struct replay *replay, struct span record);
void replay_fini(struct replay *replay);

void replay_seek(struct replay *replay, uint64_t ms);
/* One move on, or back. */
void replay_step(struct replay *replay, bool forwards);

#endif
