/* A record as something to wind back and forth. It gives a view, as a watcher had at that moment.
 */
#ifndef CLIENT_MODEL_PLAYBACK_H
#define CLIENT_MODEL_PLAYBACK_H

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
struct playback {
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
bool playback_open(struct playback *playback, struct span record);
void playback_fini(struct playback *playback);

void playback_seek(struct playback *playback, uint64_t ms);
/* One move on, or back. */
void playback_step(struct playback *playback, bool forwards);

#endif
