/* Giving up: one line on standard error with the cause and the remedy, on a restored terminal. */
#ifndef CLIENT_SYSTEM_FAIL_H
#define CLIENT_SYSTEM_FAIL_H

#include "core/util/text.h"
#include "proto/option.h"

PRINTF_LIKE(2) _Noreturn void fail(int status, const char *format, ...);

#endif
