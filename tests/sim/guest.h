/* The real client logic, on a connection to the simulated server. */
#ifndef TESTS_GUEST_H
#define TESTS_GUEST_H

#include "client/bot/bot.h"
#include "client/controls/controls.h"
#include "tests/sim/sim.h"

struct guest {
    struct client client;
    struct controls controls;
    struct bot bot; /* plays if the client is a bot's */
    struct peer *peer;
    bool cut_off; /* nothing gets through in either direction, and neither end is told */
    unsigned dials;
    /* If not NULL, sees each frame that gets through to the server. */
    void (*on_send)(struct peer *peer, struct span frame);
};

/* `guest` is zeroed but for what the caller wants. */
void guest_start(struct guest *guest, struct client_config config);
/* Lets it hear, think and speak once; false if there was nothing for it to do. */
bool guest_turn(struct guest *guest);
/* Lets it and the server run, ten milliseconds at a time. */
void guest_run_ms(struct guest *guest, uint64_t ms);

#endif
