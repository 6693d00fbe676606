/* Writing a race down, one event a line. docs/records.md specifies the format; reader.h reads it.
 */
#ifndef PROTO_RECORD_WRITER_H
#define PROTO_RECORD_WRITER_H

#include "core/race.h"
#include "proto/message.h"
#include "proto/name.h"
#include "proto/record/result.h"

enum { RECORD_VERSION = 2, RECORD_SUM_LEN = sizeof " sum=01234567" - 1, DATE_SIZE = 32 };
enum { ID_SIZE = 13 }; /* of a server or an evening: random bytes in hex */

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

    /* Older records lack these. */
    char server[ID_SIZE], evening[ID_SIZE];
    uint32_t after;      /* how many races the evening had counted */
    uint32_t match_race; /* the number that it will have in its match, if it counts; or 0 */
};

/* What a restarted server needs to give a seat back, besides its racer. */
struct record_seat {
    struct key token_hash;
    bool player;
    bool keyed;      /* gave the host key */
    bool display;    /* a projector */
    bool waits;      /* for the next race */
    uint32_t handed; /* the seat with the highest is the host, unless that is 0 */
};

extern const char *const event_words[];

/* The keys that say whose record it is. */
void record_describe_evening(struct payload *line, const struct record_header *header);
/* False if the line lacks its room or its race number. */
bool record_read_header(const struct message *line, struct record_header *header);

void record_begin(struct record_writer *record, const struct record_header *header,
                  const struct race *race);
void record_seat(struct record_writer *record, uint64_t ms, const struct racer *racer,
                 const struct record_seat *seat);
/* The seat was given to someone else, gained or lost the host's role, or lost its name. */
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
/* The lines of the result that are still to come. */
void record_result(struct record_writer *record, struct race *race, struct result_lines lines);

/* Ends any line with its sum and a line end, for which it must have left room. */
void record_seal(uint64_t *sum, struct payload *line);
/* Seals it and writes it. */
void record_put(struct record_writer *record, struct payload *line);
/* Cuts the sum off `line` and adds the line to `*sum`; false, changing neither, if it is wrong. */
bool record_take_sum(uint64_t *sum, struct payload *line);
/* Takes the next line that is not blank off a small file of such lines, and parses it; false if its
 * sum is wrong or there is none. It puts up with all that a record's reader does. */
bool record_take_line(struct span *file, uint64_t *sum, struct message *line);
/* Adds `line` to `*sum` and writes the ` sum=…` that must follow it. */
void record_sum(uint64_t *sum, const char *line, size_t len, char text[RECORD_SUM_LEN]);

#endif
