/* What every part of a seat's screen is drawn from: the view, and the little that is not in it. */
#ifndef CLIENT_SCREEN_SCREEN_H
#define CLIENT_SCREEN_SCREEN_H

#include "client/controls/controls.h"
#include "client/paint/layout.h"
#include "client/study/splits.h"

/* Where the race is, for telling friends. */
struct venue {
    struct address addresses[ADDRESSES_MAX];
    size_t count;
    const char *records; /* the server's folder, if it is on this machine */
    /* Else the last record that was fetched, and where it was put or why it could not be. */
    char copy_of[128], copy[512];
    uint32_t copies; /* how many have been kept */
};

struct screen {
    const struct client *client;
    const struct view *view;
    const struct controls *controls;
    const struct venue *venue;
    uint64_t now_ms;
    const struct splits *splits; /* of a solo game; else NULL */
};

enum { NEWS_MS = 4000 }; /* how long a notice or a new leader is shown */

#endif
