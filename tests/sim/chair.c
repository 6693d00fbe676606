#include "tests/sim/chair.h"

#include "tests/sim/lookalike.h"

static uint64_t end_of_grace_ms(void)
{
    return hub_now(&sim.hub) + sim.hub.config.grace_ms;
}

void chair_hand_to(struct chair *chair, uint32_t id)
{
    *chair = (struct chair){ .holder = id };
}

void chair_end_seat(struct chair *chair, uint32_t id)
{
    if (chair->holder == id)
        chair_hand_to(chair, 0);
}

void chair_restart(struct chair *chair, bool seats_kept)
{
    if (!seats_kept)
        chair->holder = 0;
    chair->due_ms = chair->holder || *chair->name ? end_of_grace_ms() : 0;
}

static bool is_holder(const struct chair *chair, const struct candidate *seat)
{
    if (chair->holder)
        return seat->id == chair->holder;
    return *chair->name && !seat->bot && lookalike(seat->name, chair->name);
}

static bool comes_before(const struct candidate *one, const struct candidate *other)
{
    return one->gives_way == other->gives_way ? one->id < other->id : other->gives_way;
}

void chair_review(struct chair *chair, const struct candidate *present, size_t count)
{
    const struct candidate *holder = NULL, *next = NULL;

    if (chair->due_ms && hub_now(&sim.hub) >= chair->due_ms)
        chair_hand_to(chair, 0);
    for (const struct candidate *seat = present; seat < present + count; seat++) {
        if (is_holder(chair, seat))
            holder = seat;
        if (!seat->bot && (!next || comes_before(seat, next)))
            next = seat;
    }
    if (!holder && (chair->holder || *chair->name)) {
        if (!chair->due_ms)
            chair->due_ms = end_of_grace_ms();
        chair->acting = next ? next->id : 0;
        return;
    }
    if (!holder || holder->bot || holder->gives_way)
        holder = next;
    chair_hand_to(chair, holder ? holder->id : 0);
    chair->acting = chair->holder;
    if (holder)
        text_copy(chair->name, sizeof chair->name, holder->name);
}
