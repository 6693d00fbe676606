/* Writing a message: a verb, then fields. A payload never overflows: text is cut to fit, and any
 * other field that does not fit is left out. */
#ifndef PROTO_PAYLOAD_H
#define PROTO_PAYLOAD_H

#include "core/board.h"
#include "core/util/buffer.h"

enum { PROTOCOL_VERSION = 1, PAYLOAD_MAX = 1024, DEFAULT_PORT = 2048 };

struct payload {
    size_t len;
    char text[PAYLOAD_MAX + 1]; /* ends with a NUL, but one that was read may hold others */
};

void payload_start(struct payload *payload, const char *verb);
void payload_number(struct payload *payload, const char *key, uint64_t number);
/* For the protocol's own words, which need no quotes. */
void payload_word(struct payload *payload, const char *key, const char *word);
/* For any UTF-8 without control characters. */
void payload_text(struct payload *payload, const char *key, const char *text);
/* Adds `key=1` if `set`, else nothing. */
void payload_mark(struct payload *payload, const char *key, bool set);
void payload_hex(struct payload *payload, const char *key, const uint8_t *bytes, size_t len);
/* The numbers of at least one cell, with commas between. */
void payload_cells(struct payload *payload, const char *key, const uint8_t *cells, size_t count);
void payload_board(struct payload *payload, const char *key, const struct board *board);

#endif
