#include "client/screen/phrases.h"

#include "client/controls/orders.h"
#include "client/paint/layout.h"

void paint_orders(struct box *line, const struct view *view, const char *keys)
{
    for (; *keys; keys++) {
        const struct order *order = order_for_key(view, *keys);
        if (order && order_is_offered(order, view))
            layout_hint(line, order->key_name, order->hint);
    }
}

void paint_known_tiles(struct box *area)
{
    struct box line = take_bottom(area, 1);

    paint(&line, ink.accent, "These tiles are known: %s",
          line.w < 72 ? "a fixed seed." : "the seed is fixed, so they can be rehearsed.");
}
