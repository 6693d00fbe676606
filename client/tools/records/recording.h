/* All that happened in a race, gathered while its record is read. */
#ifndef CLIENT_TOOLS_RECORDS_RECORDING_H
#define CLIENT_TOOLS_RECORDS_RECORDING_H

#include "client/model/table.h"
#include "client/tools/records/history.h"
#include "proto/record/reader.h"

struct recorded_line {
    uint64_t ms;
    uint32_t id;  /* of the racer whose event it is; 0 if it is no event */
    uint8_t kind; /* an enum event_kind */
    uint8_t direction;
};

struct recording {
    struct record_reader reader; /* the owner feeds it; it then holds the race as it ended */
    struct buffer lines;
};

/* Whether all that the record has holds, though it may be unfinished. */
static inline bool record_is_sound(enum record_status status)
{
    return status == RECORD_WHOLE || status == RECORD_UNFINISHED;
}

void recording_init(struct recording *recording);
/* Starts one from a record in memory. */
enum record_status recording_read(struct recording *recording, struct span record);
void recording_fini(struct recording *recording);

size_t recording_length(const struct recording *recording);
const struct recorded_line *recording_line(const struct recording *recording, size_t index);
/* Whether this line is a move: by `id`, or by anyone if that is 0. */
bool recorded_line_is_move(const struct recorded_line *line, uint32_t id);
/* Brings a racer's game, which starts zeroed, past one of that racer's lines. */
void recording_apply(const struct recording *recording, const struct recorded_line *line,
                     struct game *game);

/* The best placed racer of this name, in any letter case; or NULL. */
const struct racer *recording_find(struct recording *recording, const char *name);
/* The racer's moves from line `first` on. False if memory ran out. */
bool recording_history(const struct recording *recording, const struct racer *racer, size_t first,
                       struct history *history);

/* The rows that a server would send to the seat of `own`, which may be NULL: the leading ones, and
 * then its own. With them the usual screens can draw a race that is in this process. */
void table_of_race(struct table *table, struct race *race, const struct racer *own, bool final);

#endif
