#include "client/screen/link_state.h"

enum { CAUSE_COLUMNS = 60 };

void link_state_draw_slow(const struct screen *screen, struct box *line)
{
    const struct latency *latency = &screen->client->latency;

    if (screen->client->state != CLIENT_SEATED || !latency_is_slow(latency, screen->now_ms))
        return;
    if (latency->round_trip_ms > LATENCY_SLOW_MS)
        paint_right(line, ink.accent, " slow link, %u ms ", latency->round_trip_ms);
    else
        paint_right(line, ink.accent, " slow link ");
}

void link_state_draw_round_trip(const struct screen *screen, struct box line)
{
    const struct latency *latency = &screen->client->latency;
    char text[DIGITS_MAX];

    text_format(text, sizeof text, "%u ms ", latency->steady_ms);
    if (screen->client->state == CLIENT_SEATED && latency->measured &&
        !latency_is_slow(latency, screen->now_ms) && text_columns(text) <= line.w)
        paint_right(&line, ink.faint, "%s", text);
}

/* What it means for the keys matters more than the cause, which gives way in a narrow window. */
static void draw_reconnecting(const struct screen *screen, struct box line)
{
    const struct client *client = screen->client;
    const char *keys = "";
    char text[NOTICE_SIZE + 64];

    if (prediction_awaits_retry(&screen->view->prediction))
        keys = " A new board follows.";
    else if (view_can_move(screen->view))
        keys = client_is_held_up(client, screen->now_ms) ? " Keys do not count."
                                                         : " Your moves still count.";
    if (screen->server_info->records)
        text_copy(text, sizeof text, "Your server has gone; quit and host again.");
    else
        text_format(text, sizeof text, "Reconnecting...%s %s", keys, client->trouble);
    if (text_columns(text) > line.w && (*keys || line.w < CAUSE_COLUMNS))
        text_format(text, sizeof text, "Reconnecting...%s", keys);
    layout_banner(line, ink.alarm, text);
}

bool link_state_draw_trouble(const struct screen *screen, struct box line)
{
    const struct client *client = screen->client;

    if (*client->trouble && client_was_seated(client))
        draw_reconnecting(screen, line);
    else if (view_can_move(screen->view) && client_is_held_up(client, screen->now_ms))
        layout_banner(line, ink.alarm, "No answer yet, so keys do not count.");
    else
        return false;
    return true;
}
