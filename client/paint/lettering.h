/* Text as this terminal can show it.
 *
 * A character cannot be shown if the locale is not UTF-8, if it is newer than the C library (and so
 * than many a terminal), or if it is a blank in disguise. Names made of those must still be seen
 * and told apart. So a word keeps what plain letters it can, and gains a tag such as #k3f that is
 * worked out from the rest, and is the same wherever the word appears. */
#ifndef CLIENT_PAINT_LETTERING_H
#define CLIENT_PAINT_LETTERING_H

#include <stdbool.h>
#include <wchar.h>

enum { LETTERING_MAX = 1024 };

struct lettering {
    size_t count;
    wchar_t characters[LETTERING_MAX];
};

void lettering_make(struct lettering *lettering, const char *text, bool unicode);
/* Adds a tag that stands for the whole of `text`. */
void lettering_add_tag(struct lettering *lettering, const char *text);

/* How many characters from the start, or from the end, fit in `columns`. */
size_t head_that_fits(const wchar_t *characters, size_t count, int columns);
size_t tail_that_fits(const wchar_t *characters, size_t count, int columns);

#endif
