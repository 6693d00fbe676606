#include "core/util/buffer.h"

#include <stdlib.h>
#include <string.h>

bool buffer_append(struct buffer *buffer, const void *bytes, size_t len)
{
    if (len == 0)
        return true;
    if (len > buffer->capacity - buffer->len) {
        size_t capacity = MAX(buffer->len + len, buffer->capacity + buffer->capacity / 2);
        char *grown = realloc(buffer->bytes, capacity);
        if (!grown)
            return false;
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    memcpy(buffer->bytes + buffer->len, bytes, len);
    buffer->len += len;
    return true;
}

void buffer_consume(struct buffer *buffer, size_t len)
{
    if (len >= buffer->len) {
        buffer_fini(buffer);
        return;
    }
    buffer->len -= len;
    memmove(buffer->bytes, buffer->bytes + len, buffer->len);
}

void buffer_fini(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){ 0 };
}

void *buffer_item(const struct buffer *buffer, size_t position, size_t size)
{
    return position < buffer->len / size ? buffer->bytes + position * size : NULL;
}

void buffer_sort(struct buffer *buffer, size_t size, int (*compare)(const void *, const void *))
{
    if (buffer->len)
        qsort(buffer->bytes, buffer->len / size, size, compare);
}
