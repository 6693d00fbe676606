/* A seat on the screen, from dialling to the last word on the restored terminal. Every subcommand
 * that shows a live race runs one. */
#ifndef CLIENT_COMMANDS_PLAY_H
#define CLIENT_COMMANDS_PLAY_H

#include "client/commands/options.h"
#include "client/screen/screen.h"
#include "client/system/link.h"

struct play {
    enum mode mode;
    struct address address;
    struct venue venue; /* `address` alone if it is left empty */
    uint32_t bots;      /* to add once seated */
    /* Called after any news, if it is not NULL. Returns when to be called again, or NEVER. */
    uint64_t (*direct)(struct player *player, uint64_t now_ms);
};

/* Takes a seat as `options` say. Returns the exit status. */
int play_run(const struct play *play, const struct options *options);

#endif
