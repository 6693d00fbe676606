#include "client/controls/orders.h"

#include "client/keys/keys.h"

/* clang-format off */
const struct order orders[] = {
    { ' ',         "Space", IN_LOBBY, "READY",  TOPIC_NONE,      "ready",        "ready, or not" },
    { PRESS_ENTER, "Enter", IN_LOBBY, "START",  TOPIC_NONE,      "start",        "start the race" },
    { 'r',         "R",     IN_LOBBY, "NAME",   TOPIC_NONE,      "rename",       "change your name" },
    { 'c',         "C",     IN_LOBBY, "CLEAR",  TOPIC_CLEAR,     "clear",        "clear all wins and points" },
    { 'g',         "G",     IN_RACE,  "RESIGN", TOPIC_RESIGN,    "give up",      "give up this race" },
    { 'p',         "P",     IN_RACE,  "PAUSE",  TOPIC_NONE,      "pause",        "pause, or go on" },
    { 'e',         "E",     IN_RACE,  "STOP",   TOPIC_STOP,      "end the race", "end it: the best score wins" },
    { 'c',         "C",     IN_RACE,  "CANCEL", TOPIC_CANCEL,    "call it off",  "call it off: nobody wins" },
    { 'x',         "X",     ANY_TIME, "KICK",   TOPIC_REMOVE,    "remove",       "remove someone, or a name" },
    { 'm',         "M",     ANY_TIME, "HOST",   TOPIC_HAND_OVER, "make host",    "choose who is the host" },
    { 'o',         "O",     ANY_TIME, "GIVE",   TOPIC_GIVE_WHOSE, "give back",   "give someone their board back" },
    { 0 },
};
/* clang-format on */

static bool is_for_now(const struct order *order, const struct view *view)
{
    return order->when == ANY_TIME || (order->when == IN_LOBBY) == (view->phase == PHASE_LOBBY);
}

const struct order *order_for_key(const struct view *view, int key)
{
    for (const struct order *order = orders; order->key; order++)
        if (order->key == key && is_for_now(order, view))
            return order;
    return NULL;
}

bool order_is_offered(const struct order *order, const struct view *view)
{
    if (order->topic == TOPIC_RESIGN && !view_has_stake(view))
        return false;
    return is_for_now(order, view) && view_may(view, order->verb);
}

void order_explain(const struct order *order, struct client *client, uint64_t now_ms)
{
    struct view *view = &client->view;

    if (view_may(view, order->verb))
        view_notify(view, "You have no board to give up.", now_ms);
    else if (view->told_rights)
        client_command(client, TAG_OTHER, "MAY %s", order->verb);
    else
        view_notify(view, "Only the host can do that, if this older server can at all.", now_ms);
}
