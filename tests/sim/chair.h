/* Who is host of a room without a host key, by docs/protocol.md, "The host". It is told what
 * happened, in order. A zeroed chair is that of a new room. */
#ifndef TESTS_SIM_CHAIR_H
#define TESTS_SIM_CHAIR_H

#include "tests/sim/minutes.h"

/* A seat that is connected. */
struct candidate {
    uint32_t id;
    const char *name; /* empty for a watcher */
    bool bot, gives_way;
};

struct chair {
    uint32_t holder;              /* 0 is none, or somebody who is waited for by name */
    char name[MINUTES_NAME_SIZE]; /* the holder's */
    uint64_t due_ms;              /* until when they are waited for; 0 while they are not */
    uint32_t acting;              /* the holder, or whoever stands in */
};

void chair_hand_to(struct chair *chair, uint32_t id);
void chair_end_seat(struct chair *chair, uint32_t id);
/* The server has just started again, with the seats of a race or with none. */
void chair_restart(struct chair *chair, bool seats_kept);
/* After each thing that happens, with all who are connected. */
void chair_review(struct chair *chair, const struct candidate *present, size_t count);

#endif
