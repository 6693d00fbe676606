#include "client/screen/phrases.h"

#include <sodium.h>

void paint_promise(struct box *area, const struct commit *commit, bool fixed_seed)
{
    struct box line = take_bottom(area, 1);
    char hex[2 * sizeof commit->bytes + 1];

    sodium_bin2hex(hex, sizeof hex, commit->bytes, sizeof commit->bytes);
    paint(&line, ink.faint, "commit=%s", hex);
    if (!fixed_seed)
        return;
    line = take_bottom(area, 1);
    paint(&line, ink.accent, "These tiles are known: %s",
          line.w < 72 ? "a fixed seed." : "the seed is fixed, so they can be rehearsed.");
}
