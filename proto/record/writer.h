/* Writing a race down, one event a line. docs/records.md specifies the format; reader.h reads it.
 */
#ifndef PROTO_RECORD_WRITER_H
#define PROTO_RECORD_WRITER_H

#include "core/race.h"
#include "proto/name.h"
#include "proto/payload.h"

enum { RECORD_VERSION = 2, RECORD_SUM_LEN = sizeof " sum=01234567" - 1, DATE_SIZE = 32 };

#define RECORD_SUFFIX ".race"

struct record_writer {
    uint64_t sum;     /* over every line so far; starts at 0 */
    uint32_t version; /* of its header, which an earlier release may have written */
    /* Takes one whole line, with its line end. */
    void (*write)(struct record_writer *record, const char *line, size_t len);
};

struct record_header {
    char room[ROOM_NAME_MAX + 1];
    char date[DATE_SIZE];
    uint32_t race;
    bool fixed_seed;
};

/* What a restarted server needs to give a seat back, besides its racer. */
struct record_seat {
    struct key token_hash;
    bool player;
    bool keyed;      /* gave the host key */
    bool display;    /* a projector */
    uint32_t handed; /* unless 0, it was made host by the room's hand-over of this number */
};

extern const char *const event_words[];

void record_begin(struct record_writer *record, const struct record_header *header,
                  const struct race *race);
void record_seat(struct record_writer *record, uint64_t ms, const struct racer *racer,
                 const struct record_seat *seat);
/* The seat was given to someone else, was made host, or lost its name. */
void record_change(struct record_writer *record, uint64_t ms, const struct racer *racer,
                   const struct record_seat *seat);
/* After the race has taken the event. */
void record_event(struct record_writer *record, uint64_t ms, const struct event *event);
void record_drop(struct record_writer *record, uint64_t ms, uint32_t id);
/* The host paused the race, or it goes on. */
void record_hold(struct record_writer *record, uint64_t ms, bool on);
/* The server shut down. */
void record_shutdown(struct record_writer *record, uint64_t ms);
void record_end(struct record_writer *record, uint64_t ms, enum end_reason reason);
/* After race_end: the lines of the result, from the one numbered `first`. */
void record_result(struct record_writer *record, struct race *race, uint32_t number, uint64_t ms,
                   size_t first);

/* Writes any line, with its sum. It must leave room in its payload for that. */
void record_put(struct record_writer *record, struct payload *line);
/* Cuts the sum off `line` and adds the line to `*sum`; false, changing neither, if it is wrong. */
bool record_take_sum(uint64_t *sum, struct payload *line);
/* Adds `line` to `*sum` and writes the ` sum=…` that must follow it. */
void record_sum(uint64_t *sum, const char *line, size_t len, char text[RECORD_SUM_LEN]);

#endif
