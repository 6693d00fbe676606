/* The real client logic, on a connection to the simulated server. */
#ifndef TESTS_GUEST_H
#define TESTS_GUEST_H

#include "client/controls/controls.h"
#include "client/tools/bot/bot.h"
#include "tests/sim/sim.h"

struct guest {
    struct client client;
    struct controls controls;
    struct bot bot; /* plays if the client is a bot's */
    struct peer *peer;
    /* Bytes that are held up get through when the trouble ends, if the connection is still there.
     */
    bool cut_off;     /* in both directions, and neither end is told; nor can it connect */
    bool speaks_late; /* only on their way to the server */
    bool hears_late;  /* only on their way back */
    struct buffer outbox;
    unsigned dials;
    /* How often the server changed a board that was shown ahead. */
    unsigned corrections;
    /* If not NULL, sees each frame that gets through to the server. */
    void (*on_send)(struct peer *peer, struct span frame);
};

/* `guest` is zeroed but for what the caller wants. */
void guest_start(struct guest *guest, struct client_config config);
void guest_fini(struct guest *guest);
/* Lets it hear, think and speak once; false if there was nothing for it to do. */
bool guest_turn(struct guest *guest);
/* Lets it and the server run, ten milliseconds at a time. */
void guest_run_ms(struct guest *guest, uint64_t ms);

#endif
