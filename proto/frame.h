/* Cutting a stream of bytes into payloads, however the network splits it. The first byte picks the
 * framing for good: a digit starts `LENGTH payload\n` frames, anything else typed lines. A reader
 * holds memory only while part of a message has arrived, and never more than one payload. */
#ifndef PROTO_FRAME_H
#define PROTO_FRAME_H

#include "proto/payload.h"

enum { FRAME_MAX = PAYLOAD_MAX + sizeof "1024 \r\n" };

enum framing { FRAMING_UNKNOWN, FRAMING_LENGTH, FRAMING_LINE };

enum frame_status {
    FRAME_MORE, /* all the input is used */
    FRAME_PAYLOAD,
    FRAME_TIMING_MARK, /* telnet discards output until it hears TELNET_WONT_TIMING_MARK */
    /* After these three the stream cannot be read further. */
    FRAME_TOO_LONG,
    FRAME_BAD,
    FRAME_NO_MEMORY,
};

#define TELNET_WONT_TIMING_MARK "\xff\xfc\x06"

/* Starts zeroed. */
struct frame_reader {
    char *partial;
    uint16_t partial_len;
    uint16_t expected;
    uint8_t framing; /* an enum framing */
    uint8_t state;
    uint8_t digits;
    bool after_cr : 1;
    bool had_line : 1;
    bool bare_lf : 1; /* the first line ended in LF alone */
};

/* Takes bytes from `input` up to the end of the next payload. */
enum frame_status frame_read(struct frame_reader *reader, struct span *input, struct payload *out);
/* At the end of input: a last line without its line end, a frame cut short, or FRAME_MORE. */
enum frame_status frame_read_last(struct frame_reader *reader, struct payload *out);
/* Whether the unfinished frame holds a line end, as one typed with too great a length does. */
bool frame_overdue(const struct frame_reader *reader);
/* After FRAME_BAD: what was expected. `out` is what the failing call left there. */
void frame_explain(const struct frame_reader *reader, const struct payload *out, char *text,
                   size_t size);
/* After FRAME_BAD or FRAME_TOO_LONG: appends what had been taken of that frame, as it came. The
 * byte that was refused is still the first of the input. False if memory ran out. */
bool frame_recall(const struct frame_reader *reader, const struct payload *out, struct buffer *to);
void frame_reader_fini(struct frame_reader *reader);

/* Writes a frame without its line end into FRAME_MAX bytes; returns its length. */
size_t frame_write(char *to, const char *payload, size_t len);

#endif
