#include "client/paint/paint.h"

#include <curses.h>
#include <limits.h>
#include <string.h>
#include <wchar.h>

enum { TEXT_SIZE = 1024 };

struct ink ink;

void ink_choose(int colours, bool unicode)
{
    bool rich = colours == 256;

    /* Middle tones, which read on a light terminal and on a dark one. */
    ink = (struct ink){
        .colours = colours,
        .unicode = unicode,
        .plain = { USUAL, USUAL },
        .faint = { rich ? 244 : USUAL, USUAL, rich ? 0 : FAINT },
        .bold = { USUAL, USUAL, BOLD },
        .accent = { rich ? 208 : COLOR_YELLOW, USUAL, BOLD },
        .good = { rich ? 35 : COLOR_GREEN, USUAL, BOLD },
        .alarm = { rich ? 231 : COLOR_WHITE, rich ? 160 : COLOR_RED, colours ? BOLD : REVERSE },
        .banner = { rich ? 16 : COLOR_BLACK, rich ? 220 : COLOR_YELLOW, colours ? 0 : REVERSE },
    };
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
    bool coloured = ink.colours && (style.fore != USUAL || style.back != USUAL);
    int pair = coloured ? alloc_pair(style.fore, style.back) : 0;

    wattr_set(stdscr, marks, (short)MAX(pair, 0), NULL);
}

/* Terminals disagree on how wide an emoji is once these have joined or varied it. */
static bool is_joiner(int32_t code)
{
    return code == 0x200d || (code >= 0xfe00 && code <= 0xfe0f);
}

/* Converts as much of `*text` as fits in `columns`, steps past it, and returns its width. */
static int widen(const char **text, int columns, wchar_t wide[TEXT_SIZE])
{
    size_t count = 0;
    int width = 0;

    for (const char *end = *text + strnlen(*text, TEXT_SIZE - 1); *text < end;) {
        int32_t code;
        size_t used = text_character(*text, (size_t)(end - *text), &code);
        if (!used || (!ink.unicode && code > '~') || wcwidth(code) < 0)
            code = '?';
        if (width + wcwidth(code) > columns)
            break;
        width += wcwidth(code);
        *text += MAX(used, 1);
        if (!is_joiner(code))
            wide[count++] = code;
    }
    wide[count] = L'\0';
    return width;
}

int text_columns(const char *text)
{
    wchar_t wide[TEXT_SIZE];
    return widen(&text, INT_MAX, wide);
}

static void put(struct box *line, struct style style, const char *text)
{
    wchar_t wide[TEXT_SIZE];

    if (line->h < 1 || line->w < 1)
        return;
    bool cut = text_columns(text) > line->w;
    int width = widen(&text, line->w - cut, wide);
    use(style);
    mvaddwstr(line->y, line->x, wide);
    if (cut)
        mvaddstr(line->y, line->x + width, glyph("…", "~"));
    take_left(line, width + cut);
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

void paint_wrapped(struct box *area, struct style style, const char *format, ...)
{
    wchar_t wide[TEXT_SIZE];
    char text[TEXT_SIZE];

    FORMAT_INTO(text, format);
    for (const char *start = text; *start && area->h > 0; start += *start == ' ') {
        const char *end = start, *space;
        widen(&end, area->w, wide);
        for (space = end; *end && space > start && *space != ' ';)
            space--;
        end = space > start ? space : end;
        paint_line(area, style, "%.*s", (int)(end - start), start);
        start = end;
    }
}

void paint_fill(struct box box, struct style style, const char *character)
{
    wchar_t wide[TEXT_SIZE];

    widen(&character, 1, wide);
    use(style);
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            mvaddwstr(y, x, wide);
}
