/* A claim is a guest's word that they are someone who is not here: the same person, on another
 * machine. It is for the host to believe or not. */
#ifndef SERVER_STATE_CLAIM_H
#define SERVER_STATE_CLAIM_H

#include "server/state/room.h"

struct claim {
    struct list among_claims;
    struct seat *seat;
    struct key person;
    uint64_t made_ms;
};

/* In place of any that the seat had. Past CLAIMS_MAX the room's oldest is forgotten, and without
 * memory this one is: the host can still give a seat unasked. */
void claim_make(struct seat *seat, struct key person);
void claim_withdraw(struct seat *seat);
/* That person was heard from at `heard_ms`, so whoever claimed to be them before then is not. */
void claims_lapse(struct room *room, struct key person, uint64_t heard_ms);

/* The name that the seat claims, if the host could grant that now; else NULL. A link can be dead
 * well before the server knows, so a claim to a seat that seems connected lies in wait. */
const char *claim_pending(const struct seat *seat);

#endif
