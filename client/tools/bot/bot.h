/* A player that decides for itself, from the view alone. */
#ifndef CLIENT_TOOLS_BOT_BOT_H
#define CLIENT_TOOLS_BOT_BOT_H

#include "client/model/client.h"
#include "client/tools/bot/search.h"

struct bot {
    enum skill skill;
    uint32_t moves_per_1000_s;
    uint32_t races; /* it quits after this many; 0 is never */
    bool follows;   /* it gets ready after a person has, and leaves with the last */

    /* The rest starts zeroed. */
    uint32_t races_seen, races_played;
    uint64_t ready_ms, next_us;
    uint64_t chance;
};

extern const char *const skill_words[];

/* Call after anything has happened to `client`. Returns when to call again if nothing does. */
uint64_t bot_think(struct bot *bot, struct client *client, uint64_t now_ms);
/* The board in `view` must have a move. */
enum direction bot_choose(struct bot *bot, const struct view *view);

#endif
