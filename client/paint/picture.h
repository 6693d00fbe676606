/* Pictures of square dots, for large digits and QR codes. A dot is half a cell, or two cells where
 * there is no Unicode. */
#ifndef CLIENT_PAINT_PICTURE_H
#define CLIENT_PAINT_PICTURE_H

#include "client/paint/paint.h"

enum { PICTURE_SIDE_MAX = 64 };

struct picture {
    int w, h, scale;
    uint64_t rows[PICTURE_SIDE_MAX]; /* bit x is a dot in the foreground colour */
};

struct picture picture_of_number(uint32_t number);
/* The cells that it covers, at 0, 0. */
struct box picture_size(const struct picture *picture);
/* Scales it up as far as `box` and `most` allow; false if it does not fit even unscaled. */
bool picture_fit(struct picture *picture, struct box box, int most);
/* In the middle of `box`. */
void picture_paint(struct box box, struct style style, const struct picture *picture);

/* `dark` has `side` rows, with a bit for each module, the leftmost lowest. The code goes in the top
 * right corner of `room`. Returns what it covers, which is nothing if it does not fit. */
struct box qr_code_paint(struct box room, const uint64_t *dark, int side);

#endif
