/* A QR code that a phone can read off the screen. */
#include "client/paint/picture.h"

/* The standard asks for a light margin of four modules. Most readers make do with two. */
enum { MARGIN = 4, MARGIN_LEAST = 2, SCALE_MOST = 2 };

/* Light modules are the dots, which on a terminal that has no colours suits a dark one. */
static bool make_picture(struct picture *picture, const uint64_t *dark, int side, int margin)
{
    int width = side + 2 * margin;

    *picture = (struct picture){ .w = width, .h = width + width % 2 }; /* two rows to a cell */
    if (picture->h > PICTURE_SIDE_MAX)
        return false;
    for (int y = 0; y < picture->h; y++) {
        int row = y - margin;
        picture->rows[y] = ~(row >= 0 && row < side ? dark[row] << margin : 0);
    }
    return true;
}

struct box qr_code_paint(struct box room, const uint64_t *dark, int side)
{
    struct picture picture;

    for (int margin = MARGIN; side && margin >= MARGIN_LEAST; margin--) {
        if (!make_picture(&picture, dark, side, margin) || !picture_fit(&picture, room, SCALE_MOST))
            continue;
        room = take_right(&room, picture_size(&picture).w);
        room = take_top(&room, picture_size(&picture).h);
        picture_paint(room, ink.code, &picture);
        return room;
    }
    return (struct box){ 0 };
}
