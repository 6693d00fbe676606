/* Giving up: one line on standard error with the cause and the remedy. */
#ifndef CLIENT_SYSTEM_FAIL_H
#define CLIENT_SYSTEM_FAIL_H

#include "core/util/text.h"
#include "proto/option.h"

/* `hook` runs before the line is printed, to give the terminal back so that it can be read. */
void fail_cleans_up_with(void (*hook)(void));
PRINTF_LIKE(2) _Noreturn void fail(int status, const char *format, ...);
/* The same line, for trouble that the program carries on after. */
PRINTF_LIKE(1) void complain(const char *format, ...);
/* malloc, for what the client cannot do without. */
void *allocate_or_fail(size_t size);

#endif
