#include "client/paint/excerpt.h"

struct excerpt excerpt_of(size_t rows, size_t people, size_t own, int height)
{
    size_t room = (size_t)height;

    if (people > room && room > 2)
        room--; /* for the line that says how many more there are */
    return (struct excerpt){ MIN(rows, room), own, people - MIN(people, MIN(rows, room)) };
}

size_t excerpt_row(const struct excerpt *excerpt, size_t line)
{
    bool own_is_below = excerpt->own != SIZE_MAX && excerpt->own > line;

    return line + 1 == excerpt->lines && own_is_below ? excerpt->own : line;
}

void excerpt_paint_rank(struct box *line, uint32_t rank, size_t people, bool own)
{
    struct box cell = take_left(line, people > 99 ? 6 : 3);

    if (rank)
        paint(&cell, own ? ink.accent : ink.faint, "%*u%s", cell.w - 1, rank,
              own ? glyph("▸", ">") : "");
}

void excerpt_paint_rest(struct box *area, const struct excerpt *excerpt)
{
    if (excerpt->lines && excerpt->hidden)
        paint_line(area, ink.faint, "   and %zu more", excerpt->hidden);
}
