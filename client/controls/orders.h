/* The keys that give the server a command. One table says what each does, and the server says which
 * it would take now. So a key works exactly when it is offered, in the hints and in the help. */
#ifndef CLIENT_CONTROLS_ORDERS_H
#define CLIENT_CONTROLS_ORDERS_H

#include "client/controls/question.h"

/* The table ends with a row whose key is 0. */
struct order {
    int key;
    const char *key_name;
    enum { IN_LOBBY, IN_RACE, ANY_TIME } when; /* the same key can mean two things */
    const char *verb;
    enum topic topic; /* what is asked first, if anything */
    const char *hint, *help;
};

extern const struct order orders[];

/* What this key means now, whether or not it is offered; or NULL. */
const struct order *order_for_key(const struct view *view, int key);
bool order_is_offered(const struct order *order, const struct view *view);
/* For a key that is not: has the server say why. */
void order_explain(const struct order *order, struct client *client, uint64_t now_ms);

#endif
