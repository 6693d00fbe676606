/* A seat on the screen, from dialling to the last word on the restored terminal. Every subcommand
 * that shows a live race runs one. */
#ifndef CLIENT_COMMANDS_LIVE_H
#define CLIENT_COMMANDS_LIVE_H

#include "client/screen/screen.h"
#include "client/system/link.h"
#include "client/system/options.h"

struct live_setup {
    enum mode mode;
    struct address address;
    uint32_t bots; /* to add once seated */
    /* Called after any news, if it is not NULL. Returns when to be called again, or NEVER. */
    uint64_t (*on_news)(struct client *client, uint64_t now_ms);

    /* For a solo game. */
    const char *token; /* of a seat to take up; may be NULL or empty */
    const struct splits *splits;
    bool keeps_game; /* as in struct controls */
};

enum { LIVE_PLAY_ON = -1 };

/* Takes a seat as `options` say. Returns the exit status; or LIVE_PLAY_ON, with the terminal still
 * open for another run. */
int live_run(const struct live_setup *setup, const struct options *options);

#endif
