/* Running out of memory on demand. The linker sends the project's allocations through here. */
#ifndef TESTS_MEMORY_H
#define TESTS_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* Makes one allocation fail: the next for 1, the one after it for 2, and none for 0. Returns how
 * far off the failure that was set before still was, which is 0 once it has happened. */
size_t memory_fail_at(size_t allocation);

#endif
