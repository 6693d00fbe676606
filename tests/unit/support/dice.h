/* Chance that a seed repeats on every machine (SplitMix64). */
#ifndef TESTS_DICE_H
#define TESTS_DICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct dice {
    uint64_t state; /* starts as the seed */
};

static inline uint64_t dice_bits(struct dice *dice)
{
    uint64_t bits = dice->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

/* From 0 to `sides` - 1. */
static inline uint32_t dice_roll(struct dice *dice, size_t sides)
{
    return (uint32_t)((dice_bits(dice) >> 32) * sides >> 32);
}

static inline bool dice_one_in(struct dice *dice, size_t sides)
{
    return dice_roll(dice, sides) == 0;
}

static inline void dice_fill(struct dice *dice, void *bytes, size_t len)
{
    for (size_t i = 0; i < len; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)dice_bits(dice);
}

#define DICE_PICK(dice, array) ((array)[dice_roll(dice, sizeof(array) / sizeof *(array))])

#endif
