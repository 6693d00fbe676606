/* Reading a record back into a race, checking every line on the way. It streams: memory grows with
 * the seats only. `verify`, `replay` and the server's recovery all read records through this. */
#ifndef PROTO_RECORD_READER_H
#define PROTO_RECORD_READER_H

#include "proto/record/writer.h"

struct recorded_seat {
    struct racer racer;
    struct record_seat seat;
    struct node by_id, by_token;
};

enum record_stage { RECORD_AT_HEADER, RECORD_RACING, RECORD_AT_RESULT, RECORD_DONE };

enum record_status {
    RECORD_MORE,  /* all the input is used */
    RECORD_LINE,  /* one more line holds */
    RECORD_WHOLE, /* the file has ended, and all of it holds */
    /* The rest are final too, and `fault` says what is wrong with line number `line`. */
    RECORD_UNFINISHED, /* all holds, but for a last line that is torn or missing */
    RECORD_DAMAGED,
    RECORD_UNREADABLE, /* not a record, a newer version, or no memory for it */
};

/* Starts zeroed. */
struct record_reader {
    /* May be NULL. Hears of each line that holds, and returns false if memory ran out. */
    bool (*on_line)(struct record_reader *reader);
    struct event event; /* that the line told of; its racer is NULL for any other line */

    struct record_header header;
    struct race race;
    struct tree seats, tokens;
    enum record_stage stage;
    enum end_reason reason; /* from RECORD_AT_RESULT on */
    uint64_t ms;            /* the race clock at the last line */
    uint64_t moves;
    bool paused;
    uint32_t version;
    uint64_t sum;
    uint32_t last_id;
    struct result_lines result_lines;

    uint64_t line;       /* the number of the last line looked at */
    uint64_t bytes;      /* taken so far */
    uint64_t good_bytes; /* up to the end of the last line that holds */
    struct payload text; /* the line being gathered */
    bool overlong, after_cr;
    char fault[PAYLOAD_MAX];
};

/* Takes bytes from `input` up to the end of the next line. */
enum record_status record_read(struct record_reader *reader, struct span *input);
/* Takes all of `input`, or stops at a fault. */
enum record_status record_read_all(struct record_reader *reader, struct span input);
/* At the end of the file. */
enum record_status record_read_last(struct record_reader *reader);
/* Both of those, for a file that is all in memory. */
enum record_status record_read_whole(struct record_reader *reader, struct span file);

/* NULL if nobody has this id. */
struct recorded_seat *record_reader_seat(const struct record_reader *reader, uint32_t id);

/* Readies `record` for the lines that follow those that were read. */
void record_carry_on(const struct record_reader *reader, struct record_writer *record);
/* Writes what an unfinished record lacks, ending its race as stopped unless it had been won. */
void record_complete(struct record_reader *reader, struct record_writer *record);
/* Makes `copy` a reader that goes on from the same line, without `on_line`. False, and nothing to
 * finish, if memory ran out. */
bool record_reader_copy(struct record_reader *copy, const struct record_reader *reader);
void record_reader_fini(struct record_reader *reader);

#endif
