/* Other people's text: checking it, making it harmless, cutting it, reading numbers from it. */
#ifndef CORE_UTIL_TEXT_H
#define CORE_UTIL_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* In such a function: formats its arguments into the array `text`, cut to fit. */
#define FORMAT_INTO(text, format)                         \
    do {                                                  \
        va_list arguments;                                \
        va_start(arguments, format);                      \
        vsnprintf(text, sizeof(text), format, arguments); \
        va_end(arguments);                                \
    } while (0)

enum { DIGITS_MAX = 20 };

/* The length of the character at `text`, or 0 if it is not UTF-8 or is a control character. */
size_t text_character(const char *text, size_t len, int32_t *code);
/* Whether a character breaks the line or changes the direction of writing. */
bool text_disrupts(int32_t code);

/* How much of `text` fits in `max` bytes without cutting a character. */
size_t text_fit(const char *text, size_t max);
/* Copies as much as fits, with `?` for whatever could act on a terminal. Returns `to`. */
char *text_copy(char *to, size_t size, const char *from);
/* The same for formatted text. */
PRINTF_LIKE(3) char *text_format(char *to, size_t size, const char *format, ...);

/* Reads decimal digits and nothing else; false if there are others or the value passes `max`. */
bool text_to_number(const char *text, uint64_t max, uint64_t *number);
/* Writes at most DIGITS_MAX digits and no NUL; returns how many. */
size_t text_from_number(char *to, uint64_t number);
/* Reads exactly `len` bytes written in hex. */
bool text_to_bytes(const char *hex, uint8_t *bytes, size_t len);
/* The place of `word`, in any letter case, in a list that ends with NULL; -1 if it is not there. */
int text_choice(const char *word, const char *const *choices);

/* A race clock, such as 1:05. */
struct clock_text {
    char text[32];
};
struct clock_text text_clock(uint64_t ms);
/* A finishing time, such as 1:05.3. */
struct clock_text text_tenths(uint64_t ms);

/* What to put after a noun of which there are `count`. */
static inline const char *text_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
