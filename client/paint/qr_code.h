/* A QR code that a phone can read off the screen. */
#ifndef CLIENT_PAINT_QR_CODE_H
#define CLIENT_PAINT_QR_CODE_H

#include "client/paint/paint.h"

/* `dark` has `side` rows, with a bit for each module, the leftmost lowest. The code goes in the top
 * right corner of `room`. Returns what it covers, which is nothing if it does not fit. */
struct box qr_code_paint(struct box room, const uint64_t *dark, int side);

#endif
