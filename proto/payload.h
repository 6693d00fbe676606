/* Writing a message: a verb, then fields. A payload never overflows: text is cut to fit, and any
 * other field that does not fit is left out. */
#ifndef PROTO_PAYLOAD_H
#define PROTO_PAYLOAD_H

#include <string.h>

#include "core/board.h"
#include "core/util/buffer.h"
#include "core/util/text.h"

/* The revision goes up when commands gain keys, which an older server would refuse. */
enum { PROTOCOL_REVISION = 2 };
enum { PROTOCOL_VERSION = 1, PAYLOAD_MAX = 1024, DEFAULT_PORT = 2048 };

/* What RECORD can give: a record up to this size, of the last race or of so many before it. */
enum { RECORD_MIB_MAX = 16, EARLIER_RECORDS = 10 };

struct payload {
    size_t len;
    char text[PAYLOAD_MAX + 1]; /* ends with a NUL, but one that was read may hold others */
};

void payload_start(struct payload *payload, const char *verb);
/* For any UTF-8 without control characters. */
void payload_text(struct payload *payload, const char *key, const char *text);
/* Adds `key=1` if `set`, else nothing. */
void payload_mark(struct payload *payload, const char *key, bool set);
void payload_hex(struct payload *payload, const char *key, const uint8_t *bytes, size_t len);
/* The numbers of at least one cell, with commas between. */
void payload_cells(struct payload *payload, const char *key, const uint8_t *cells, size_t count);
void payload_board(struct payload *payload, const char *key, const struct board *board);

/* The rest is inline so that the length of each key is known at compile time, which saves a
 * twentieth of the work of a move. */

#define INLINED __attribute__((always_inline)) static inline

/* Writes ` key=` and returns where the value goes; NULL if `room` bytes would not fit there. */
INLINED char *payload_open_field(struct payload *payload, const char *key, size_t room)
{
    size_t len = strlen(key);
    char *at = payload->text + payload->len;

    if (payload->len + len + 2 + room > PAYLOAD_MAX)
        return NULL;
    at[0] = ' ';
    memcpy(at + 1, key, len + 1);
    at[len + 1] = '=';
    return at + len + 2;
}

static inline void payload_close_field(struct payload *payload, char *end)
{
    *end = '\0';
    payload->len = (size_t)(end - payload->text);
}

INLINED void payload_number(struct payload *payload, const char *key, uint64_t number)
{
    char *at = payload_open_field(payload, key, DIGITS_MAX);
    if (at)
        payload_close_field(payload, at + text_from_number(at, number));
}

/* For the protocol's own words, which need no quotes. */
INLINED void payload_word(struct payload *payload, const char *key, const char *word)
{
    char *at = payload_open_field(payload, key, strlen(word));
    if (at)
        payload_close_field(payload, stpcpy(at, word));
}

#endif
