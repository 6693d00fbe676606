/* Putting text and blocks on the screen. Everything is drawn inside a box and clipped to it, so no
 * name and no window size can push anything else out of place. */
#ifndef CLIENT_PAINT_PAINT_H
#define CLIENT_PAINT_PAINT_H

#include "core/util/buffer.h"
#include "core/util/text.h"

struct box {
    int x, y, w, h;
};

/* Each cuts a strip off one side of `box`, or as much of it as there is, and returns the strip. */
struct box take_top(struct box *box, int rows);
struct box take_bottom(struct box *box, int rows);
struct box take_left(struct box *box, int columns);
struct box take_right(struct box *box, int columns);
/* The middle of `box`, at most this large. */
struct box middle_of(struct box box, int columns, int rows);

enum { USUAL = -1 }; /* as a colour: the terminal's own */
enum { BOLD = 1, FAINT = 2, REVERSE = 4, UNDERLINE = 8 };

struct style {
    int fore, back, marks;
};

/* What the terminal can show, and the styles that suit it. There is no knowing whether it is light
 * or dark, so each has a contrast of 3:1 or more on both. */
extern struct ink {
    int colours; /* 256, 8 or 0 */
    bool unicode;
    struct style plain, faint, bold, accent, good, alarm, banner;
    struct style code; /* white on black whatever the theme, for a camera */
} ink;

void ink_choose(int colours, bool unicode);

static inline const char *glyph(const char *unicode, const char *ascii)
{
    return ink.unicode ? unicode : ascii;
}

int text_columns(const char *text);
/* How many rows paint_wrapped takes for it. */
int text_rows(const char *text, int columns);

/* These write on the first row of `line`, and cut off what they used. */
PRINTF_LIKE(3) void paint(struct box *line, struct style style, const char *format, ...);
PRINTF_LIKE(3) void paint_right(struct box *line, struct style style, const char *format, ...);
PRINTF_LIKE(3) void paint_centred(struct box line, struct style style, const char *format, ...);
/* One that is too long loses its middle, as names often differ only at their ends. */
void paint_name(struct box *line, struct style style, const char *name);

/* The names in an array of structs that each have a `name`. */
struct names {
    const char *first;
    size_t count, stride;
};
#define NAMES_IN(array, count) ((struct names){ (array)[0].name, count, sizeof *(array) })

/* The same, but if one of `others` would be cut to the same letters, it ends in a tag instead. */
void paint_name_among(struct box *line, struct style style, const char *name, struct names others);
/* These take whole rows off the top of `area`: one, or as many as the text needs. */
PRINTF_LIKE(3) void paint_line(struct box *area, struct style style, const char *format, ...);
PRINTF_LIKE(3) void paint_wrapped(struct box *area, struct style style, const char *format, ...);
void paint_fill(struct box box, struct style style, const char *character);

#endif
