#include "core/rules.h"

#include <stddef.h>

const struct rules rules_default = RULES_DEFAULT;

static struct rules_fault fault(const char *key, const char *text)
{
    return (struct rules_fault){ key, text };
}

/* n cells hold at most a tile of 2^(n+1); from 4x4 up that is the largest target or more. */
static bool target_is_out_of_reach(const struct rules *rules)
{
    return rules->size == 3 && rules->target > 1024;
}

uint32_t rules_fitting_target(const struct rules *rules)
{
    uint32_t top = board_top_tile(&rules->start);

    if (!target_is_out_of_reach(rules))
        return rules->target;
    /* 1024 would take a perfect game and luck besides. */
    return top < 256 ? 256 : 2 * top;
}

struct rules_fault rules_check(const struct rules *rules)
{
    const struct board *start = &rules->start;

    /* A power of two has one bit set, so it shares none with the number before it. */
    if (rules->target & (rules->target - 1))
        return fault("target", "the target must be a power of two, such as 512 or 2048");
    if (target_is_out_of_reach(rules))
        return fault("target", "a 3x3 board cannot get past 1024; set a target of 1024 or less");
    if (!start->size)
        return fault(NULL, NULL);
    if (start->size != rules->size)
        return fault("size", "the size must be that of the start position");
    if (board_top_tile(start) >= rules->target)
        return fault("target", "the start position already holds the target; set a higher one");
    if (board_stuck(start))
        return fault("start", "the start position has no move; give one with a tile that can move");
    return fault(NULL, NULL);
}

bool rules_have_higher_target(const struct rules *rules)
{
    struct rules higher = *rules;

    higher.target *= 2;
    return higher.target <= TILE_MAX && !rules_check(&higher).key;
}
