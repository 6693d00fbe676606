#include "client/paint/picture.h"

struct picture picture_of_number(uint32_t number)
{
    /* Five rows of three dots. Each octal digit is a row, with its leftmost dot lowest. */
    static const uint16_t shapes[] = { 075557, 023227, 074717, 074647, 055744,
                                       071747, 071757, 074444, 075757, 075747 };
    char digits[DIGITS_MAX];
    int count = (int)text_from_number(digits, number);
    struct picture picture = { .w = 4 * count - 1, .h = 5, .scale = 1 };

    for (int i = 0; i < count; i++)
        for (int y = 0; y < 5; y++)
            picture.rows[y] |= (uint64_t)(shapes[digits[i] - '0'] >> 3 * (4 - y) & 7) << 4 * i;
    return picture;
}

struct box picture_size(const struct picture *picture)
{
    int w = picture->w * picture->scale, h = picture->h * picture->scale;
    return ink.unicode ? (struct box){ 0, 0, w, (h + 1) / 2 } : (struct box){ 0, 0, 2 * w, h };
}

bool picture_fit(struct picture *picture, struct box box, int most)
{
    for (picture->scale = most; picture->scale > 0; picture->scale--)
        if (picture_size(picture).w <= box.w && picture_size(picture).h <= box.h)
            return true;
    return false;
}

static int dot(const struct picture *picture, int x, int y)
{
    y /= picture->scale;
    return y < picture->h && picture->rows[y] >> x / picture->scale & 1;
}

void picture_paint(struct box box, struct style style, const struct picture *picture)
{
    static const char *const halves[] = { " ", "▀", "▄", "█" };
    struct style solid = { style.fore, style.back, style.marks ^ REVERSE };
    struct box size = picture_size(picture);

    box = middle_of(box, size.w, size.h);
    for (int y = 0; y < box.h; y++) {
        for (int x = 0; x < box.w; x++) {
            struct box cell = { box.x + x, box.y + y, 1, 1 };
            if (ink.unicode)
                paint_fill(cell, style,
                           halves[dot(picture, x, 2 * y) | dot(picture, x, 2 * y + 1) << 1]);
            else
                paint_fill(cell, dot(picture, x / 2, y) ? solid : style, " ");
        }
    }
}
