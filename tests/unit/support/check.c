#include "tests/unit/support/check.h"

#include <limits.h>

#include "proto/words.h"

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if (text && (strstr(text, part) != NULL) == wanted)
        return;
    print_error("expected%s: %s\nin: %s\n", wanted ? "" : " no", part, text ? text : "(null)");
    _fail(file, line);
}

struct span span_of(const char *text)
{
    return (struct span){ text, strlen(text) };
}

struct payload payload_of(struct span bytes)
{
    struct payload payload;

    assert_in_range(bytes.len, 0, PAYLOAD_MAX);
    memcpy(payload.text, bytes.bytes, bytes.len);
    payload.text[payload.len = bytes.len] = '\0';
    return payload;
}

struct board board_of(const char *cells)
{
    struct board board = { 0 };
    assert_true(board_parse(cells, &board));
    return board;
}

bool has_field(const struct message *message, const char *key, const char *value)
{
    return strcmp(message_text(message, key), value) == 0;
}

/* Not with strstr, which under the sanitizer measures all the rest of the text at each call. */
unsigned count_in(const char *text, const char *part)
{
    unsigned count = 0;

    while ((text = strchr(text, *part)))
        count += strncmp(text++, part, strlen(part)) == 0;
    return count;
}

char *read_sample(char *text, size_t size, const char *name)
{
    char path[PATH_MAX];

    snprintf(path, sizeof path, "%s%s", TEST_DATA, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);

    size_t len = fread(text, 1, size, file);
    fclose(file);
    assert_true(len < size);
    text[len] = '\0';
    return text;
}

const char *cells_of(const struct board *board)
{
    static struct payload payload;

    payload_start(&payload, "");
    payload_board(&payload, "cells", board);
    return payload.text + strlen(" cells=");
}

const struct message *message_of(const char *text)
{
    static struct message message;
    struct payload payload = payload_of(span_of(text));

    message_parse(&message, &payload);
    return &message;
}

const char *repeated(const char *text, size_t times)
{
    static char result[1 << 18];
    char *end = result;

    assert_true(strlen(text) * times < sizeof result);
    *end = '\0';
    while (times-- > 0)
        end = stpcpy(end, text);
    return result;
}

void append(struct buffer *buffer, struct span bytes)
{
    if (!buffer_append(buffer, bytes.bytes, bytes.len) || !buffer_append(buffer, "", 1))
        abort();
    buffer->len--;
}
