/* Each framing is a state machine that takes a byte at a time, but for a frame's payload, which is
 * copied whole. The payload is gathered in the caller's buffer. Only if the input ends in the
 * middle of one is it moved to the heap, and back again with the next input. */
#include "proto/frame.h"

#include <stdlib.h>
#include <string.h>

#include "core/util/text.h"

enum state {
    BETWEEN, /* for lines: ordinary text */
    IN_LENGTH,
    IN_PAYLOAD,
    AT_LINE_END,
    AT_LINE_FEED,
    TELNET_COMMAND,
    TELNET_OPTION,
    TELNET_DO_OPTION,
    TELNET_BLOCK,
    TELNET_BLOCK_COMMAND,
};

enum { DELETE = 127 };
enum { TIMING_MARK = 6, SE = 240, SB = 250, WILL = 251, DO = 253, IAC = 255 };
enum { LENGTH_DIGITS_MAX = 8 }; /* leading zeros must end somewhere */

static bool is_digit(uint8_t byte)
{
    return byte >= '0' && byte <= '9';
}

static enum frame_status length_byte(struct frame_reader *reader, uint8_t byte)
{
    if (byte == ' ') {
        reader->state = reader->expected ? IN_PAYLOAD : AT_LINE_END;
        return FRAME_MORE;
    }
    if (!is_digit(byte) || reader->digits == LENGTH_DIGITS_MAX)
        return FRAME_BAD;

    int expected = reader->expected * 10 + byte - '0';
    if (expected > PAYLOAD_MAX)
        return FRAME_TOO_LONG;
    reader->expected = (uint16_t)expected;
    reader->digits++;
    return FRAME_MORE;
}

static size_t take_payload(struct frame_reader *reader, const char *bytes, size_t len,
                           struct payload *out)
{
    len = MIN(len, reader->expected - out->len);
    memcpy(out->text + out->len, bytes, len);
    out->len += len;
    if (out->len == reader->expected)
        reader->state = AT_LINE_END;
    return len;
}

static enum frame_status framed_byte(struct frame_reader *reader, uint8_t byte)
{
    switch (reader->state) {
    case BETWEEN:
        if (!is_digit(byte))
            return byte == '\r' || byte == '\n' ? FRAME_MORE : FRAME_BAD;
        reader->state = IN_LENGTH;
        reader->expected = reader->digits = 0;
        return length_byte(reader, byte);
    case IN_LENGTH:
        return length_byte(reader, byte);
    default:
        if (byte == '\r' && reader->state == AT_LINE_END) {
            reader->state = AT_LINE_FEED;
            return FRAME_MORE;
        }
        if (byte != '\n')
            return FRAME_BAD;
        reader->state = BETWEEN;
        return FRAME_PAYLOAD;
    }
}

/* Telnet's negotiation is skipped unanswered, which leaves every option off. */
static enum state after_telnet_byte(enum state state, uint8_t byte)
{
    if (state == TELNET_COMMAND && byte == SB)
        return TELNET_BLOCK;
    if (state == TELNET_COMMAND && byte >= WILL && byte != IAC)
        return byte == DO ? TELNET_DO_OPTION : TELNET_OPTION;
    if (state == TELNET_BLOCK)
        return byte == IAC ? TELNET_BLOCK_COMMAND : TELNET_BLOCK;
    if (state == TELNET_BLOCK_COMMAND)
        return byte == SE ? BETWEEN : TELNET_BLOCK;
    return state == BETWEEN ? TELNET_COMMAND : BETWEEN;
}

static enum frame_status line_byte(struct frame_reader *reader, uint8_t byte, struct payload *out)
{
    bool after_cr = reader->after_cr;

    if (reader->state != BETWEEN || byte == IAC) {
        bool mark = reader->state == TELNET_DO_OPTION && byte == TIMING_MARK;
        reader->state = (uint8_t)after_telnet_byte(reader->state, byte);
        return mark ? FRAME_TIMING_MARK : FRAME_MORE;
    }
    /* A CR ends the line at once, so the LF or NUL that may follow it is nothing. */
    reader->after_cr = byte == '\r';
    if (after_cr && (byte == '\n' || byte == '\0'))
        return FRAME_MORE;
    if (byte == '\r' || byte == '\n') {
        reader->bare_lf |= !reader->had_line && byte == '\n';
        reader->had_line = true;
        return FRAME_PAYLOAD;
    }
    /* A telnet that sends each key leaves rubbing out to us. A character may have several bytes. */
    if (byte == '\b' || byte == DELETE) {
        while (out->len && (out->text[--out->len] & 0xc0) == 0x80)
            continue;
        return FRAME_MORE;
    }
    if (out->len == PAYLOAD_MAX)
        return FRAME_TOO_LONG;
    out->text[out->len++] = (char)(byte == '\t' ? ' ' : byte);
    if (out->len == 3 && memcmp(out->text, "\xef\xbb\xbf", 3) == 0)
        out->len = 0;
    return FRAME_MORE;
}

static void take_partial(struct frame_reader *reader, struct payload *out)
{
    out->len = reader->partial_len;
    if (reader->partial) {
        memcpy(out->text, reader->partial, out->len);
        frame_reader_fini(reader);
    }
}

static bool keep_partial(struct frame_reader *reader, const struct payload *out)
{
    reader->partial = malloc(out->len);
    if (!reader->partial)
        return false;
    memcpy(reader->partial, out->text, out->len);
    reader->partial_len = (uint16_t)out->len;
    return true;
}

enum frame_status frame_read(struct frame_reader *reader, struct span *input, struct payload *out)
{
    enum frame_status status = FRAME_MORE;
    size_t used = 0;

    if (input->len == 0)
        return FRAME_MORE;
    if (reader->framing == FRAMING_UNKNOWN)
        reader->framing = is_digit((uint8_t)*input->bytes) ? FRAMING_LENGTH : FRAMING_LINE;
    take_partial(reader, out);
    while (status == FRAME_MORE && used < input->len) {
        if (reader->state == IN_PAYLOAD) {
            used += take_payload(reader, input->bytes + used, input->len - used, out);
            continue;
        }
        uint8_t byte = (uint8_t)input->bytes[used++];
        status = reader->framing == FRAMING_LINE ? line_byte(reader, byte, out)
                                                 : framed_byte(reader, byte);
    }
    bool refused = status == FRAME_BAD || status == FRAME_TOO_LONG;
    span_skip(input, used - refused);
    out->text[out->len] = '\0';

    bool unfinished = status == FRAME_MORE || status == FRAME_TIMING_MARK;
    return unfinished && out->len && !keep_partial(reader, out) ? FRAME_NO_MEMORY : status;
}

enum frame_status frame_read_last(struct frame_reader *reader, struct payload *out)
{
    take_partial(reader, out);
    out->text[out->len] = '\0';
    if (reader->framing == FRAMING_LENGTH)
        return reader->state == BETWEEN ? FRAME_MORE : FRAME_BAD;
    return out->len ? FRAME_PAYLOAD : FRAME_MORE;
}

bool frame_overdue(const struct frame_reader *reader)
{
    return reader->partial && memchr(reader->partial, '\n', reader->partial_len);
}

void frame_explain(const struct frame_reader *reader, const struct payload *out, char *text,
                   size_t size)
{
    size_t line_len = strcspn(out->text, "\r\n");

    if (reader->state == BETWEEN)
        text_format(text, size, "Expected the length of the next frame");
    else if (reader->state == IN_LENGTH)
        text_format(text, size, "Expected a space after the length");
    else if (line_len < reader->expected)
        text_format(text, size, "Expected %u bytes but the message has %zu", reader->expected,
                    line_len);
    else
        text_format(text, size, "Expected a line end after %u bytes", reader->expected);
}

bool frame_recall(const struct frame_reader *reader, const struct payload *out, struct buffer *to)
{
    char length[LENGTH_DIGITS_MAX + 2] = "";

    if (reader->framing == FRAMING_LENGTH && reader->state != BETWEEN)
        text_format(length, sizeof length, "%0*u%s", reader->digits, reader->expected,
                    reader->state == IN_LENGTH ? "" : " ");
    return buffer_append(to, length, strlen(length)) && buffer_append(to, out->text, out->len) &&
           buffer_append(to, "\r", reader->state == AT_LINE_FEED);
}

void frame_reader_fini(struct frame_reader *reader)
{
    free(reader->partial);
    reader->partial = NULL;
    reader->partial_len = 0;
}

size_t frame_write(char *to, const char *payload, size_t len)
{
    size_t digits = text_from_number(to, len);
    to[digits] = ' ';
    memcpy(to + digits + 1, payload, len);
    return digits + 1 + len;
}
