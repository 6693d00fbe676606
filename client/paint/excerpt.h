/* Which rows of a ranked list go on the lines that there are: the top ones, and the reader's own.
 */
#ifndef CLIENT_PAINT_EXCERPT_H
#define CLIENT_PAINT_EXCERPT_H

#include "client/paint/paint.h"

struct excerpt {
    size_t lines;
    size_t own;    /* the reader's row, which takes the last line if it lies below; or SIZE_MAX */
    size_t hidden; /* people */
};

/* `rows` are at hand, of a list of `people`. */
struct excerpt excerpt_of(size_t rows, size_t people, size_t own, int height);
size_t excerpt_row(const struct excerpt *excerpt, size_t line);
/* Takes a column off the left of `line` for a row's rank, which is left blank if it is 0. */
void excerpt_paint_rank(struct box *line, uint32_t rank, size_t people, bool own);
/* Says how many more there are, if any, on a row off the top of `area`. */
void excerpt_paint_rest(struct box *area, const struct excerpt *excerpt);

#endif
