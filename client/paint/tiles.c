#include "client/paint/tiles.h"

#include "client/paint/picture.h"

enum { TRAY = 235, HOLLOW = 237, BLACK = 16, WHITE = 231 }; /* of the 256 colours */
enum { TALL = 7 }; /* from this pitch on, tiles are wide enough for four large digits */

enum mark { MARK_NONE, MARK_NEW, MARK_MERGED };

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
        { 245, HOLLOW }, { BLACK, 255 }, { BLACK, 223 }, { BLACK, 215 }, { BLACK, 202 },
        { WHITE, 160 },  { WHITE, 126 }, { WHITE, 93 },  { WHITE, 26 },  { BLACK, 39 },
        { BLACK, 42 },   { BLACK, 226 }, { WHITE, 22 },  { BLACK, 123 }, { BLACK, 213 },
        { WHITE, 94 },   { WHITE, 18 },  { 226, BLACK },
    };
    /* White, yellow, red, magenta, blue, cyan, green; then again. */
    static const uint8_t few[7][2] = { { 0, 7 }, { 0, 3 }, { 7, 1 }, { 7, 5 },
                                       { 7, 4 }, { 0, 6 }, { 0, 2 } };
    int power = power_of(value);

    if (ink.colours == 256)
        return (struct style){ rich[power][0], rich[power][1], BOLD };
    if (!power)
        return ink.faint;
    if (!ink.colours)
        return (struct style){ USUAL, USUAL, BOLD | (power > 6 ? REVERSE : 0) };

    const uint8_t *colours = few[(power - 1) % 7];
    return (struct style){ colours[0], colours[1], colours[0] ? BOLD : 0 }; /* bold black is grey */
}

/* Without colours, only a frame shows where a tile ends. Returns its inside. */
static struct box paint_frame(struct box tile)
{
    static const char *const corners[2][2] = { { "╭", "╮" }, { "╰", "╯" } };
    struct box edges[] = { take_top(&tile, 1), take_bottom(&tile, 1) };

    for (int i = 0; i < 2; i++) {
        paint_fill(take_left(&edges[i], 1), ink.faint, glyph(corners[i][0], "+"));
        paint_fill(take_right(&edges[i], 1), ink.faint, glyph(corners[i][1], "+"));
        paint_fill(edges[i], ink.faint, glyph("─", "-"));
    }
    paint_fill(take_left(&tile, 1), ink.faint, glyph("│", "|"));
    paint_fill(take_right(&tile, 1), ink.faint, glyph("│", "|"));
    return tile;
}

/* Parts of blocks make the gap between rows as narrow as that between columns. Returns the rows
 * that are wholly the tile's. */
static struct box paint_gaps(struct box tile, int colour)
{
    struct style block = { colour, ink.colours == 256 ? TRAY : USUAL };
    struct style around_block = { block.fore, block.back, REVERSE };

    if (tile.h % 2 == 0) {
        paint_fill(take_bottom(&tile, 1), around_block, "▄");
    } else {
        paint_fill(take_top(&tile, 1), block, "▆");
        paint_fill(take_bottom(&tile, 1), around_block, "▂");
    }
    return tile;
}

/* Paints what keeps a tile apart from the one below it, and returns what is left for its face. */
static struct box paint_edges(struct box tile, struct style style)
{
    if (tile.h > 1 && style.back != USUAL && ink.unicode)
        return paint_gaps(tile, style.back);
    if (tile.h > 2 && !ink.colours)
        return paint_frame(tile);
    take_bottom(&tile, tile.h > 1);
    return tile;
}

struct tile_text tile_text(uint32_t value, int columns)
{
    struct tile_text number;

    if (snprintf(number.text, sizeof number.text, "%u", value) > columns && value >= 1024)
        snprintf(number.text, sizeof number.text, "%uk", value / 1024);
    return number;
}

static void paint_value(struct box line, struct style style, uint32_t value, int columns)
{
    paint_centred(line, style, "%s", tile_text(value, columns).text);
}

void tile_paint_chip(struct box line, uint32_t value)
{
    line = take_top(&line, 1);
    if (!value)
        return;
    paint_fill(line, tile_style(value), " ");
    paint_value(line, tile_style(value), value, line.w);
}

/* A mark is small and in a corner, so that the number stays the one thing to read. Returns false
 * if it would touch the number. */
static bool paint_mark(struct box face, struct style style, uint32_t value, enum mark mark)
{
    if (face.h < 3 && text_columns(tile_text(value, face.w).text) + 3 > face.w)
        return false;
    take_left(&face, face.h >= 3);
    style.marks &= ~BOLD;
    paint(&face, style, "%s", mark == MARK_MERGED ? "+" : glyph("•", "*"));
    return true;
}

static void paint_tile(struct box tile, uint32_t value, enum mark mark)
{
    struct style style = tile_style(value);
    struct picture digits = picture_of_number(value);
    struct box face = paint_edges(tile, style);
    struct box line = middle_of(tile, face.w, 1);
    struct box inside = middle_of(face, face.w - 2, face.h);
    bool smooth = ink.colours == 256 && ink.unicode;

    paint_fill(face, style, " ");
    if (mark != MARK_NONE && !paint_mark(face, style, value, mark))
        style.marks |= UNDERLINE;

    if (!value)
        paint_centred(line, style, "%s", ink.colours == 256 && tile.h > 1 ? "" : glyph("·", "."));
    else if (smooth && tile.h >= TALL && picture_fit(&digits, inside, (inside.w + 8) / 15))
        picture_paint(inside, style, &digits);
    else /* tiles of one row have no gap between them, so each keeps a column blank */
        paint_value(line, style, value, line.w - (tile.h == 1));
}

struct box tiles_size(int size, struct pitch pitch)
{
    return (struct box){ 0, 0, size * pitch.w + (pitch.h > 1), size * pitch.h };
}

struct pitch tiles_fit(int size, struct box box)
{
    for (int h = box.h / size; h > 1; h--) {
        struct pitch pitch = { MAX(2 * h + (h < TALL ? 0 : 4), 7), h };
        if (h <= 3) /* low tiles may be squeezed a little */
            pitch.w = MAX(h + 3, MIN((box.w - 1) / size, pitch.w));
        /* Only an odd height has a middle row, so tiles that can spare a row do. */
        if (tiles_size(size, pitch).w <= box.w && (h < 6 || h % 2))
            return pitch;
    }
    return (struct pitch){ MAX(4, MIN(box.w / size, 7)), 1 };
}

struct box tiles_least_size(int size)
{
    return tiles_size(size, tiles_fit(size, (struct box){ 0 }));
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

void tiles_paint_quietly(struct box box, struct pitch pitch, const struct board *board)
{
    uint32_t top = board_top_tile(board);

    for (int row = 0, cell = 0; row < board->size; row++) {
        struct box lane = take_top(&box, pitch.h);
        for (int column = 0; column < board->size; column++, cell++) {
            struct box line = middle_of(take_left(&lane, pitch.w), pitch.w, 1);
            uint32_t value = tile_value(board->cells[cell]);
            struct style style = value == top ? tile_style(value) : ink.faint;

            paint_fill(line, style, " ");
            /* Flush right, as nothing else shows where the columns are. */
            take_right(&line, line.w > 4);
            paint_right(&line, style, "%s",
                        value ? tile_text(value, pitch.w - 1).text : glyph("·", "."));
        }
    }
}
