/* cmocka, and shorthand for making the project's values out of text. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "proto/message.h"
#include "tests/unit/support/dice.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* All of a string literal, which may hold NULs. */
#define BYTES(literal) ((struct span){ literal, sizeof(literal) - 1 })

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
#define assert_board(board, cells) assert_string_equal(cells_of(board), cells)

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

struct span span_of(const char *text);
struct payload payload_of(struct span bytes);
struct board board_of(const char *cells);
/* Whether the message has this value for this key. A key that is left out has the value "". */
bool has_field(const struct message *message, const char *key, const char *value);
/* How often `part` is in `text`. */
unsigned count_in(const char *text, const char *part);
/* Reads the whole of a file in data/ as a string, and returns `text`. */
char *read_sample(char *text, size_t size, const char *name);

/* What these three return lasts until they are next called. */
const char *cells_of(const struct board *board);
const struct message *message_of(const char *text);
const char *repeated(const char *text, size_t times);

/* Appends to a buffer and keeps a NUL after its last byte. */
void append(struct buffer *buffer, struct span bytes);

static inline struct span contents(const struct buffer *buffer)
{
    return (struct span){ buffer->bytes, buffer->len };
}

#endif
