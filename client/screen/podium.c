/* The champion of a match, on a podium. */
#include "client/screen/screen.h"

#include <string.h>

#include "client/paint/layout.h"
#include "client/paint/picture.h"
#include "client/paint/tiles.h"

enum { PLACES = 3, STEP_COLUMNS_MAX = 30, LABEL_ROWS = 2 };

struct medallist {
    const char *name; /* NULL if nobody took the step */
    uint32_t place, points, wins;
};

/* Returns how many more are level with the last of them, and have no step. The table is only asked
 * once it has the champion's points, as it comes a moment later than they do. */
static size_t find_medallists(const struct view *view, struct medallist medallists[PLACES])
{
    const struct match_champion *champion = &view->result.champion;
    const struct tally_table *table = &view->tables[SCOPE_MATCH];
    struct medallist others[PLACES] = { 0 };
    size_t count = 1, level = 0;
    bool agrees = false;

    for (size_t i = 0; i < table->count; i++) {
        const struct tally_entry *entry = &table->entries[i];
        const struct totals *totals = &entry->has.in[SCOPE_MATCH];

        if (strcmp(entry->name, champion->name) == 0)
            agrees = totals->points == champion->points && totals->wins == champion->wins;
        else if (totals->races && count < PLACES)
            others[count++] = (struct medallist){ entry->name, MIN(MAX(entry->place, 2), PLACES),
                                                  totals->points, totals->wins };
        else if (totals->races && entry->place == others[PLACES - 1].place)
            level++;
    }
    if (agrees)
        memcpy(medallists, others, sizeof others);
    medallists[0] = (struct medallist){ champion->name, 1, champion->points, champion->wins };
    return agrees ? level : 0;
}

/* Scattered by a hash of the cell, so that it holds still for the photograph. */
static void paint_confetti(struct box area)
{
    static const char *const shapes[] = { "✦", "•", "▪", "·" }, *const plain[] = { "*", "+", "o",
                                                                                   "." };
    const struct style styles[] = { ink.accent, ink.good, ink.faint };

    for (int y = 0; y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            uint32_t hash = (uint32_t)(x * 7919 + y * 104729 + x * y * 31 + 1) * 2654435761U >> 12;
            size_t shape = hash / 64 % COUNT_OF(shapes);

            /* It thins out towards the ground. */
            if (hash % (uint32_t)(14 + 3 * y) == 0)
                paint_fill((struct box){ area.x + x, area.y + y, 1, 1 },
                           styles[hash / 256 % COUNT_OF(styles)],
                           glyph(shapes[shape], plain[shape]));
        }
    }
}

static struct picture picture_of(const char *const *rows, int count)
{
    struct picture picture = { .w = (int)strlen(rows[0]), .h = count };

    for (int y = 0; y < count; y++)
        for (int x = 0; x < picture.w; x++)
            if (rows[y][x] == '#')
                picture.rows[y] |= UINT64_C(1) << x;
    return picture;
}

/* A cup, or a crown where there is no room for one. */
static void paint_trophy(struct box area)
{
    /* clang-format off */
    static const char *const cup[] = {
        "  #########  ",
        "#############",
        "# ######### #",
        "# ######### #",
        " ########### ",
        "   #######   ",
        "     ###     ",
        "      #      ",
        "    #####    ",
        "   #######   ",
    };
    static const char *const crown[] = {
        "#   #   #",
        "## ### ##",
        "#########",
        "#########",
    };
    /* clang-format on */
    struct picture picture = picture_of(cup, COUNT_OF(cup));

    if (!picture_fit(&picture, area, 2))
        picture = picture_of(crown, COUNT_OF(crown));
    if (picture_fit(&picture, area, 2))
        picture_paint(take_bottom(&area, picture_size(&picture).h), ink.accent, &picture);
}

static void paint_label(struct box label, const struct medallist *medallist, bool first)
{
    struct box line = take_top(&label, 1);
    bool wide = label.w >= 20;

    line = middle_of(line, MIN(text_columns(medallist->name), line.w - 2), 1);
    paint_name(&line, first ? ink.accent : ink.bold, medallist->name);
    if (wide)
        paint_centred(label, ink.plain, "%u point%s, %u win%s", medallist->points,
                      text_plural(medallist->points), medallist->wins,
                      text_plural(medallist->wins));
    else
        paint_centred(label, ink.plain, "%u point%s", medallist->points,
                      text_plural(medallist->points));
}

/* The steps are tiles: gold, and two lesser ones. */
static void paint_step(struct box column, int height, int digit_rows,
                       const struct medallist *medallist)
{
    static const uint32_t tiles[PLACES] = { 2048, 4, 16 };
    uint32_t place = medallist->place;
    struct style style = ink.colours ? tile_style(tiles[place - 1]) : ink.banner;
    struct picture digit = picture_of_number(place);
    struct box step = take_bottom(&column, height), label = take_bottom(&column, LABEL_ROWS);

    paint_fill(step, style, " ");
    if (picture_fit(&digit, middle_of(step, step.w, digit_rows), 2))
        picture_paint(step, style, &digit);
    else
        paint_centred(middle_of(step, step.w, 1), style, "%u", place);
    paint_fill(label, ink.plain, " ");
    paint_label(label, medallist, place == 1);
    if (place == 1)
        paint_trophy(column);
}

void podium_draw(const struct view *view, struct box area)
{
    static const size_t steps[PLACES] = { 1, 0, 2 }; /* from left to right */
    struct medallist medallists[PLACES] = { 0 };
    bool roomy = area.h > 16;
    char text[NAME_BYTES_MAX + 32];

    size_t level = find_medallists(view, medallists);
    area = middle_of(area, area.w - 2, area.h);

    struct box banner = take_top(&area, roomy ? 3 : 1);
    text_format(text, sizeof text, "%s is the champion!", medallists[0].name);
    if (text_columns(text) > banner.w)
        text_format(text, sizeof text, "Champion: %s", medallists[0].name);
    layout_banner(banner, ink.banner, text);
    if (level)
        paint_centred(take_bottom(&area, 1), ink.plain, "%zu more %s place %u; T shows all.", level,
                      level == 1 ? "shares" : "share", medallists[PLACES - 1].place);
    paint_confetti(area);

    int columns = MIN(area.w / PLACES, STEP_COLUMNS_MAX);
    int rise = MAX(area.h / 12, 1), highest = area.h * 2 / 5;
    /* All three digits are the size that the lowest step has room for, with a margin. */
    int digit_rows = highest - (PLACES - 1) * rise - 2;
    area = middle_of(area, PLACES * columns, area.h);
    for (size_t i = 0; i < PLACES; i++) {
        struct box column = take_left(&area, columns);
        const struct medallist *medallist = &medallists[steps[i]];

        if (medallist->name)
            paint_step(column, MAX(highest - (int)(medallist->place - 1) * rise, 1), digit_rows,
                       medallist);
    }
}
