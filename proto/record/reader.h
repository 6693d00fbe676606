/* Reading a record back into a race, checking every line on the way. It streams: memory grows with
 * the seats only. `verify`, `replay` and the server's recovery all read records through this. */
#ifndef PROTO_RECORD_READER_H
#define PROTO_RECORD_READER_H

#include "proto/record/writer.h"

struct replay_seat {
    struct racer racer;
    struct record_seat seat;
    struct node by_id, by_token;
};

enum replay_stage { REPLAY_AT_HEADER, REPLAY_RACING, REPLAY_AT_RESULT, REPLAY_DONE };

enum replay_status {
    REPLAY_MORE,  /* all the input is used */
    REPLAY_LINE,  /* one more line holds */
    REPLAY_WHOLE, /* the file has ended, and all of it holds */
    /* The rest are final too, and `fault` says what is wrong with line number `line`. */
    REPLAY_UNFINISHED, /* all holds, but for a last line that is torn or missing */
    REPLAY_DAMAGED,
    REPLAY_UNREADABLE, /* not a record, a newer version, or no memory for it */
};

/* Starts zeroed. */
struct replay {
    struct record_header header;
    struct race race;
    struct tree seats, tokens;
    enum replay_stage stage;
    enum end_reason reason; /* from REPLAY_AT_RESULT on */
    uint64_t ms;            /* the race clock at the last line */
    uint64_t moves;
    uint64_t sum;
    uint32_t last_id;
    size_t result_lines;

    uint64_t line;       /* the number of the last line looked at */
    uint64_t bytes;      /* taken so far */
    uint64_t good_bytes; /* up to the end of the last line that holds */
    struct payload text; /* the line being gathered */
    bool overlong, after_cr;
    char fault[PAYLOAD_MAX];
};

/* Takes bytes from `input` up to the end of the next line. */
enum replay_status replay_read(struct replay *replay, struct span *input);
/* Takes all of `input`, or stops at a fault. */
enum replay_status replay_read_all(struct replay *replay, struct span input);
/* At the end of the file. */
enum replay_status replay_read_last(struct replay *replay);

/* NULL if nobody has this id. */
struct replay_seat *replay_seat(const struct replay *replay, uint32_t id);

/* Writes what an unfinished record lacks, ending its race as stopped unless it had been won. */
void replay_complete(struct replay *replay, struct record *record);
void replay_fini(struct replay *replay);

#endif
