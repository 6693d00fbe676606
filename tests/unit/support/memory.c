#include "tests/unit/support/memory.h"

#define LINKED_AS(symbol) __asm__(symbol)

void *real_malloc(size_t size) LINKED_AS("__real_malloc");
void *real_calloc(size_t count, size_t size) LINKED_AS("__real_calloc");
void *real_realloc(void *block, size_t size) LINKED_AS("__real_realloc");
void *frail_malloc(size_t size) LINKED_AS("__wrap_malloc");
void *frail_calloc(size_t count, size_t size) LINKED_AS("__wrap_calloc");
void *frail_realloc(void *block, size_t size) LINKED_AS("__wrap_realloc");

static size_t countdown;

size_t memory_fail_at(size_t allocation)
{
    size_t before = countdown;
    countdown = allocation;
    return before;
}

static bool fails(void)
{
    return countdown && --countdown == 0;
}

void *frail_malloc(size_t size)
{
    return fails() ? NULL : real_malloc(size);
}

void *frail_calloc(size_t count, size_t size)
{
    return fails() ? NULL : real_calloc(count, size);
}

void *frail_realloc(void *block, size_t size)
{
    return fails() ? NULL : real_realloc(block, size);
}
