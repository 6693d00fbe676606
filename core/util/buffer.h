/* Bytes in hand: a span borrows them, a buffer owns them and grows. */
#ifndef CORE_UTIL_BUFFER_H
#define CORE_UTIL_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/param.h> /* MIN and MAX */

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

struct span {
    const char *bytes;
    size_t len;
};

static inline void span_skip(struct span *span, size_t len)
{
    span->bytes += len;
    span->len -= len;
}

/* A zeroed buffer is empty and holds no memory. */
struct buffer {
    char *bytes;
    size_t len, capacity;
};

/* False, with the buffer as it was, if memory ran out. */
bool buffer_append(struct buffer *buffer, const void *bytes, size_t len);
/* Drops the first `len` bytes, and the memory with the last of them. */
void buffer_consume(struct buffer *buffer, size_t len);
void buffer_fini(struct buffer *buffer);

/* For a buffer that is an array of items of this size. The first gives NULL past the last. */
void *buffer_item(const struct buffer *buffer, size_t position, size_t size);
void buffer_sort(struct buffer *buffer, size_t size, int (*compare)(const void *, const void *));

#endif
