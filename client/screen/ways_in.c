/* The lobby's lines that tell friends what to type. */
#include "client/screen/screen.h"

enum { WAYS_MAX = 2 * ADDRESSES_MAX + 2 };

/* What gets the rows when there are too few, the first first. */
enum need { NEED_TERMINAL, NEED_BROWSER, NEED_NETCAT, NEED_FETCH, NEED_OTHER_ADDRESS, NEEDS };

struct way {
    enum need need;
    const char *label;
    char text[sizeof(struct address_text) + 128];
    bool shown;
};

struct ways {
    struct way each[WAYS_MAX];
    size_t count;
};

PRINTF_LIKE(4)
static void add(struct ways *ways, enum need need, const char *label, const char *format, ...)
{
    struct way *way = &ways->each[ways->count];

    *way = (struct way){ need, need == NEED_OTHER_ADDRESS ? "" : label };
    FORMAT_INTO(way->text, format);
    ways->count += *way->text != '\0';
}

static void list_ways(struct ways *ways, const struct screen *screen, int columns)
{
    const struct view *view = screen->view;
    const struct address *addresses = screen->server_info->addresses;

    ways->count = 0;
    for (size_t i = 0; i < screen->server_info->count; i++)
        add(ways, i ? NEED_OTHER_ADDRESS : NEED_TERMINAL, "terminal", "race2048 join %s%s",
            address_format(&addresses[i]).text, view_mention_room(view, " --room ").text);
    for (size_t i = 0; i < screen->server_info->count; i++)
        add(ways, i ? NEED_OTHER_ADDRESS : NEED_NETCAT, "netcat", "nc %s %u%s", addresses[i].host,
            addresses[i].port, view_mention_room(view, ", then JOIN you room=").text);
    add(ways, NEED_BROWSER, "browser", "%s", view->invitation.url);
    if (text_columns(view->invitation.fetch) <= columns)
        add(ways, NEED_FETCH, "any Linux", "%s", view->invitation.fetch);
}

static void choose(struct ways *ways, int columns, int rows)
{
    for (enum need need = 0; need < NEEDS; need++) {
        for (struct way *way = ways->each; way < ways->each + ways->count; way++) {
            if (way->need != need)
                continue;
            int needed = text_rows(way->text, columns);
            way->shown = needed <= rows;
            rows -= way->shown ? needed : 0;
        }
    }
}

void ways_in_paint(const struct screen *screen, struct box *area, int rows)
{
    struct ways ways;

    list_ways(&ways, screen, area->w);
    choose(&ways, area->w, rows);
    for (const struct way *way = ways.each; way < ways.each + ways.count; way++) {
        struct box line = { area->x, area->y, area->w, 1 };
        if (!way->shown)
            continue;
        /* The label comes last, so that the commands stay in line where it has no room. */
        if (text_columns(way->text) + 1 + text_columns(way->label) <= line.w)
            paint_right(&line, ink.faint, "%s", way->label);
        paint_wrapped(area, ink.bold, "%s", way->text);
    }
}
