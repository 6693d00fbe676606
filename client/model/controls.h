/* What each key does for a seat. It does no I/O: keys become commands to the client. */
#ifndef CLIENT_MODEL_CONTROLS_H
#define CLIENT_MODEL_CONTROLS_H

#include "client/keys/keys.h"
#include "client/model/address.h"
#include "client/model/client.h"

enum mode { MODE_MATCH, MODE_SOLO, MODE_DEMO };

/* The settings that the host can turn in the lobby. */
enum knob { KNOB_TARGET, KNOB_SIZE, KNOB_LIVES, KNOB_TIME, KNOBS };

/* Whatever would throw a game away is asked first. */
struct question {
    const char *command; /* what a yes sends; NULL if nothing is being asked */
    uint32_t id;         /* its argument, if it has one */
    enum phase phase;    /* it lapses with this phase */
    char text[NAME_BYTES_MAX + 32];
};

/* Starts zeroed, but for its mode. */
struct controls {
    enum mode mode;
    bool help;
    bool azerty;          /* see key_from_azerty */
    uint32_t result_read; /* the count of races ended when the result was last put away */
    enum knob knob;
    struct rules wanted; /* ahead of the room's, while keys are faster than answers */
    uint32_t chosen_id;  /* the player that the host's cursor is on; 0 while it is on `knob` */
    struct question question;
    struct entry typed, password; /* the one being typed, and the one that the client borrows */
    uint32_t bots_wanted;         /* for the caller to start, as that takes a process */
};

void controls_press(struct controls *controls, struct client *client, int key, uint64_t now_ms);
/* Call after any news. */
void controls_review(struct controls *controls, struct client *client);
bool controls_show_result(const struct controls *controls, const struct view *view);

#endif
