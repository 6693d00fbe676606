#include "client/paint/tiles.h"

#include "client/paint/picture.h"

enum { TRAY = 235, HOLLOW = 237, BLACK = 16, WHITE = 231 }; /* of the 256 colours */
enum { TALL = 7 }; /* from this pitch on, tiles are wide enough for four large digits */

enum mark { MARK_NONE, MARK_NEW, MARK_MERGED };

struct border {
    const char *across, *down, *corners[4];
};

static int power_of(uint32_t value)
{
    int power = 0;
    while (power < TILE_POWER_MAX && value >> (power + 1))
        power++;
    return power;
}

struct style tile_style(uint32_t value)
{
    static const uint8_t rich[TILE_POWER_MAX + 1][2] = {
        { 241, HOLLOW }, { BLACK, 255 }, { BLACK, 223 }, { BLACK, 215 }, { BLACK, 202 },
        { WHITE, 160 },  { WHITE, 126 }, { WHITE, 93 },  { WHITE, 26 },  { BLACK, 39 },
        { BLACK, 42 },   { BLACK, 226 }, { WHITE, 22 },  { BLACK, 123 }, { BLACK, 213 },
        { WHITE, 94 },   { WHITE, 18 },  { 226, BLACK },
    };
    /* White, yellow, red, magenta, blue, cyan, green; then again, with another border. */
    static const uint8_t few[7][2] = { { 0, 7 }, { 0, 3 }, { 7, 1 }, { 7, 5 },
                                       { 7, 4 }, { 0, 6 }, { 0, 2 } };
    int power = power_of(value);

    if (ink.colours == 256)
        return (struct style){ rich[power][0], rich[power][1], BOLD };
    if (!power)
        return ink.faint;
    if (!ink.colours)
        return (struct style){ USUAL, USUAL, (power > 3 ? BOLD : 0) | (power > 6 ? REVERSE : 0) };

    const uint8_t *colours = few[(power - 1) % 7];
    return (struct style){ colours[0], colours[1], colours[0] ? BOLD : 0 }; /* bold black is grey */
}

static const struct border *border_for(uint32_t value, enum mark mark)
{
    static const struct border borders[2][4] = {
        { { "-", "|", { "+", "+", "+", "+" } },
          { "=", "|", { "+", "+", "+", "+" } },
          { "#", "#", { "#", "#", "#", "#" } },
          { ".", ":", { ".", ".", ":", ":" } } },
        { { "─", "│", { "┌", "┐", "└", "┘" } },
          { "━", "┃", { "┏", "┓", "┗", "┛" } },
          { "═", "║", { "╔", "╗", "╚", "╝" } },
          { "╌", "╎", { "╭", "╮", "╰", "╯" } } },
    };
    int step = power_of(value) - 1;

    if (mark == MARK_NEW)
        return &borders[ink.unicode][3];
    return &borders[ink.unicode][ink.colours == 256 ? 1 : ink.colours ? step / 7 : step % 3];
}

static void paint_border(struct box tile, struct style style, const struct border *border)
{
    struct box edges[] = { take_top(&tile, 1), take_bottom(&tile, 1) };

    for (int i = 0; i < 2; i++) {
        paint_fill(take_left(&edges[i], 1), style, border->corners[2 * i]);
        paint_fill(take_right(&edges[i], 1), style, border->corners[2 * i + 1]);
        paint_fill(edges[i], style, border->across);
    }
    paint_fill(take_left(&tile, 1), style, border->down);
    paint_fill(take_right(&tile, 1), style, border->down);
}

/* Parts of blocks make the gap between rows as narrow as that between columns. */
static void paint_gaps(struct box tile, struct style style)
{
    if (tile.h % 2 == 0) {
        paint_fill(take_bottom(&tile, 1), (struct style){ TRAY, style.back }, "▄");
    } else {
        paint_fill(take_top(&tile, 1), (struct style){ style.back, TRAY }, "▆");
        paint_fill(take_bottom(&tile, 1), (struct style){ TRAY, style.back }, "▂");
    }
}

static void paint_value(struct box line, struct style style, uint32_t value, enum mark mark)
{
    char text[DIGITS_MAX + 1];

    text_format(text, sizeof text, "%u", value);
    if (text_columns(text) > line.w)
        text_format(text, sizeof text, "%uk", value / 1024);
    if (mark == MARK_MERGED && text_columns(text) + 2 <= line.w) {
        paint_centred(line, style, "%s%s%s", glyph("»", ">"), text, glyph("«", "<"));
        return;
    }
    style.marks |= mark == MARK_MERGED ? UNDERLINE : 0;
    paint_centred(line, style, "%s", text);
}

void tile_paint_chip(struct box line, uint32_t value)
{
    line = take_top(&line, 1);
    if (!value)
        return;
    paint_fill(line, tile_style(value), " ");
    paint_value(line, tile_style(value), value, MARK_NONE);
}

static void paint_tile(struct box tile, uint32_t value, enum mark mark)
{
    bool smooth = ink.colours == 256 && ink.unicode;
    struct style style = tile_style(value);
    struct picture digits = picture_of_number(value);
    bool bordered = value && tile.h > 2 && (mark != MARK_NONE || !smooth);
    struct box body = { tile.x, tile.y, tile.w, tile.h - (smooth && tile.h % 2 == 0) };
    struct box face = middle_of(body, body.w - 2, body.h - 2);
    struct box line = middle_of(tile, tile.w, 1);

    /* A new tile is hollow. */
    if (mark == MARK_NEW && ink.colours == 256)
        style = (struct style){ style.back, tile.h > 2 ? TRAY : HOLLOW, BOLD };
    else if (mark == MARK_NEW)
        style = (struct style){ style.back, USUAL, tile.h > 2 ? BOLD : BOLD | UNDERLINE };

    paint_fill(!smooth && tile.h == 2 ? line : tile, style, " ");
    if (smooth && tile.h > 1 && (!bordered || tile.h % 2 == 0))
        paint_gaps(tile, style);
    if (bordered)
        paint_border(body, style, border_for(value, mark));

    if (!value)
        paint_centred(line, style, "%s", smooth && tile.h > 1 ? "" : glyph("·", "."));
    else if (smooth && tile.h >= TALL && picture_fit(&digits, face, (face.w + 8) / 15))
        picture_paint(face, style, &digits);
    else
        paint_value(line, style, value, mark);
}

struct box tiles_size(int size, struct pitch pitch)
{
    return (struct box){ 0, 0, size * pitch.w + (pitch.h > 1), size * pitch.h };
}

struct pitch tiles_fit(int size, struct box box)
{
    for (int h = box.h / size; h > 1; h--) {
        struct pitch pitch = { MAX(2 * h + (h < TALL ? 1 : 4), 7), h };
        if (h == 2)
            pitch.w = MAX(5, MIN((box.w - 1) / size, pitch.w));
        if (tiles_size(size, pitch).w <= box.w)
            return pitch;
    }
    return (struct pitch){ MAX(4, MIN(box.w / size, 7)), 1 };
}

void tiles_paint(struct box box, struct pitch pitch, const struct board *board,
                 const struct turn *turn)
{
    struct box size = tiles_size(board->size, pitch);
    int gap = pitch.h > 1;

    box = take_top(&box, size.h);
    box = take_left(&box, size.w);
    if (ink.colours == 256)
        paint_fill(box, (struct style){ USUAL, TRAY }, " ");
    for (int row = 0, cell = 0; row < board->size; row++) {
        struct box lane = take_top(&box, pitch.h);
        for (int column = 0; column < board->size; column++, cell++) {
            enum mark mark = !turn || !turn->slide.moved || !board->cells[cell] ? MARK_NONE
                             : cell == turn->spawn                              ? MARK_NEW
                             : turn->slide.merged >> cell & 1                   ? MARK_MERGED
                                                                                : MARK_NONE;
            take_left(&lane, gap);
            paint_tile(take_left(&lane, pitch.w - gap), tile_value(board->cells[cell]), mark);
        }
    }
}
