#include "client/paint/paint.h"

#include <curses.h>
#include <string.h>

#include "client/paint/lettering.h"

enum { TEXT_SIZE = 1024, NAME_TAIL_COLUMNS = 4 };

struct ink ink;

static const struct ink ink_of_256 = {
    .faint = { 244, USUAL },
    .accent = { 166, USUAL, BOLD },
    .good = { 29, USUAL, BOLD },
    .alarm = { 231, 160, BOLD },
    .banner = { 16, 220 },
    .code = { 231, 16 },
};

/* Of the eight, only magenta and red are neither too pale for white nor too deep for black. */
static const struct ink ink_of_8 = {
    .faint = { USUAL, USUAL, FAINT },
    .accent = { COLOR_MAGENTA, USUAL, BOLD },
    .good = { USUAL, USUAL, BOLD },
    .alarm = { COLOR_WHITE, COLOR_RED, BOLD },
    .banner = { COLOR_BLACK, COLOR_YELLOW },
    .code = { COLOR_WHITE, COLOR_BLACK },
};

/* The code stays white on black under NO_COLOR, or a light theme would turn it inside out. */
static const struct ink ink_of_none = {
    .faint = { USUAL, USUAL, FAINT },
    .accent = { USUAL, USUAL, BOLD },
    .good = { USUAL, USUAL, BOLD },
    .alarm = { USUAL, USUAL, REVERSE },
    .banner = { USUAL, USUAL, REVERSE },
    .code = { COLOR_WHITE, COLOR_BLACK },
};

void ink_choose(int colours, bool unicode)
{
    ink = colours == 256 ? ink_of_256 : colours ? ink_of_8 : ink_of_none;
    ink.colours = colours;
    ink.unicode = unicode;
    ink.plain = (struct style){ USUAL, USUAL };
    ink.bold = (struct style){ USUAL, USUAL, BOLD };
}

static int within(int wanted, int there)
{
    return MAX(0, MIN(wanted, there));
}

struct box take_top(struct box *box, int rows)
{
    struct box strip = { box->x, box->y, box->w, within(rows, box->h) };
    box->y += strip.h;
    box->h -= strip.h;
    return strip;
}

struct box take_bottom(struct box *box, int rows)
{
    rows = within(rows, box->h);
    box->h -= rows;
    return (struct box){ box->x, box->y + box->h, box->w, rows };
}

struct box take_left(struct box *box, int columns)
{
    struct box strip = { box->x, box->y, within(columns, box->w), box->h };
    box->x += strip.w;
    box->w -= strip.w;
    return strip;
}

struct box take_right(struct box *box, int columns)
{
    columns = within(columns, box->w);
    box->w -= columns;
    return (struct box){ box->x + box->w, box->y, columns, box->h };
}

struct box middle_of(struct box box, int columns, int rows)
{
    columns = within(columns, box.w);
    rows = within(rows, box.h);
    return (struct box){ box.x + (box.w - columns) / 2, box.y + (box.h - rows) / 2, columns, rows };
}

static void use(struct style style)
{
    attr_t marks = (style.marks & BOLD ? A_BOLD : 0) | (style.marks & FAINT ? A_DIM : 0) |
                   (style.marks & REVERSE ? A_REVERSE : 0) |
                   (style.marks & UNDERLINE ? A_UNDERLINE : 0);
    bool coloured = style.fore != USUAL || style.back != USUAL;
    int pair = coloured ? alloc_pair(style.fore, style.back) : 0; /* -1 if there are none */

    wattr_set(stdscr, marks, (short)MAX(pair, 0), NULL);
}

int text_columns(const char *text)
{
    struct lettering lettering;

    lettering_make(&lettering, text, ink.unicode);
    return wcswidth(lettering.characters, lettering.count);
}

static void write_out(struct box *line, const wchar_t *characters, size_t count)
{
    mvaddnwstr(line->y, line->x, characters, (int)count);
    take_left(line, wcswidth(characters, count));
}

/* How many characters are shown from the start of a text and from its end. */
struct cut {
    size_t head, tail;
};

/* Text that is too long keeps its start, and `tail_columns` of its end. */
static struct cut cut_to(const struct lettering *lettering, int columns, int tail_columns)
{
    const wchar_t *all = lettering->characters;

    if (wcswidth(all, lettering->count) <= columns)
        return (struct cut){ lettering->count, 0 };
    size_t tail = tail_that_fits(all, lettering->count, tail_columns);
    int head_columns = columns - 1 - wcswidth(all + lettering->count - tail, tail);
    return (struct cut){ head_that_fits(all, lettering->count, head_columns), tail };
}

static const wchar_t *tail_of(const struct lettering *lettering, struct cut cut)
{
    return lettering->characters + lettering->count - cut.tail;
}

static void put_cut(struct box *line, struct style style, const struct lettering *lettering,
                    int tail_columns)
{
    struct cut cut = cut_to(lettering, line->w, tail_columns);

    if (line->h < 1 || line->w < 1)
        return;
    use(style);
    write_out(line, lettering->characters, cut.head);
    if (cut.head == lettering->count)
        return;
    write_out(line, ink.unicode ? L"…" : L"~", 1);
    write_out(line, tail_of(lettering, cut), cut.tail);
}

static void put(struct box *line, struct style style, const char *text)
{
    struct lettering lettering;

    lettering_make(&lettering, text, ink.unicode);
    put_cut(line, style, &lettering, 0);
}

static bool has_double(const char *name, const struct lettering *own, struct cut cut,
                       struct names others)
{
    struct lettering other;

    for (size_t i = 0; i < others.count && cut.head < own->count; i++) {
        const char *text = others.first + i * others.stride;
        if (*text != *name || strcmp(text, name) == 0)
            continue;
        lettering_make(&other, text, ink.unicode);
        if (other.count > cut.head + cut.tail &&
            wmemcmp(other.characters, own->characters, cut.head) == 0 &&
            wmemcmp(tail_of(&other, cut), tail_of(own, cut), cut.tail) == 0)
            return true;
    }
    return false;
}

void paint_name_among(struct box *line, struct style style, const char *name, struct names others)
{
    int tail_columns = MIN(NAME_TAIL_COLUMNS, line->w / 2);
    struct lettering lettering;

    lettering_make(&lettering, name, ink.unicode);
    if (has_double(name, &lettering, cut_to(&lettering, line->w, tail_columns), others))
        lettering_add_tag(&lettering, name);
    put_cut(line, style, &lettering, tail_columns);
}

void paint_name(struct box *line, struct style style, const char *name)
{
    paint_name_among(line, style, name, (struct names){ 0 });
}

void paint(struct box *line, struct style style, const char *format, ...)
{
    char text[TEXT_SIZE];

    FORMAT_INTO(text, format);
    put(line, style, text);
}

void paint_right(struct box *line, struct style style, const char *format, ...)
{
    char text[TEXT_SIZE];

    FORMAT_INTO(text, format);
    struct box place = take_right(line, text_columns(text));
    put(&place, style, text);
}

void paint_centred(struct box line, struct style style, const char *format, ...)
{
    char text[TEXT_SIZE];

    FORMAT_INTO(text, format);
    take_left(&line, (line.w - text_columns(text) + 1) / 2);
    put(&line, style, text);
}

void paint_line(struct box *area, struct style style, const char *format, ...)
{
    struct box line = take_top(area, 1);
    char text[TEXT_SIZE];

    FORMAT_INTO(text, format);
    put(&line, style, text);
}

/* As many whole words as fit, or else as much of the first. */
static size_t words_that_fit(const wchar_t *characters, size_t count, int columns)
{
    size_t fitting = head_that_fits(characters, count, columns);

    if (fitting == count)
        return count;
    for (size_t space = fitting; space > 0; space--)
        if (characters[space] == L' ')
            return space;
    return fitting;
}

/* Where the next row begins, after `count` characters from `start`. */
static size_t after_row(const struct lettering *lettering, size_t start, size_t count)
{
    size_t end = start + count;

    return end + (end < lettering->count && lettering->characters[end] == L' ');
}

int text_rows(const char *text, int columns)
{
    struct lettering lettering;
    int rows = 0;

    lettering_make(&lettering, text, ink.unicode);
    for (size_t done = 0; done < lettering.count; rows++) {
        size_t count = words_that_fit(lettering.characters + done, lettering.count - done, columns);
        done = after_row(&lettering, done, MAX(count, 1));
    }
    return rows;
}

void paint_wrapped(struct box *area, struct style style, const char *format, ...)
{
    struct lettering lettering;
    char text[TEXT_SIZE];

    FORMAT_INTO(text, format);
    lettering_make(&lettering, text, ink.unicode);
    use(style);
    for (size_t done = 0; done < lettering.count && area->h > 0;) {
        struct box line = take_top(area, 1);
        const wchar_t *start = lettering.characters + done;
        size_t count = words_that_fit(start, lettering.count - done, line.w);

        write_out(&line, start, count);
        done = after_row(&lettering, done, count);
    }
}

void paint_fill(struct box box, struct style style, const char *character)
{
    struct lettering lettering;

    lettering_make(&lettering, character, ink.unicode);
    use(style);
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            mvaddnwstr(y, x, lettering.characters, 1);
}
