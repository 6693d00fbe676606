/* A score sheet: what one finished race is worth to each person in it. This is the only place that
 * gives wins and points, and docs/protocol.md has the rules in words. */
#ifndef CORE_SHEET_H
#define CORE_SHEET_H

#include "core/race.h"

/* A person's highest row. */
struct placing {
    struct key person;
    enum racer_state state;
    uint32_t score;
    uint32_t best;   /* the highest score in any of their rows */
    uint32_t own_ms; /* the shortest time from their own start to the target; 0 for none */
    uint64_t won_ms; /* the race clock, if the state is RACER_WON */
    bool bot;
    bool removed; /* from every one of their rows, so `name` is not theirs */
    char name[NAME_BYTES_MAX + 1];

    /* From sheet_award. */
    uint32_t place, points;
    bool wins;
};

struct sheet {
    uint32_t target, best_of;
    size_t count; /* 0 if the race counts for nothing */
    struct placing placings[];
};

/* For the caller to free; NULL if memory ran out. */
struct sheet *sheet_of(struct race *race, enum end_reason reason);
/* Works the places, the points and the win out again, after placings have been taken out. */
void sheet_award(struct sheet *sheet);

#endif
