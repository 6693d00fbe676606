/* A solo game against the best before it: in score, and in the time to each large tile. */
#ifndef CLIENT_TOOLS_SOLO_SPLITS_H
#define CLIENT_TOOLS_SOLO_SPLITS_H

#include "client/tools/records/recording.h"

enum { SPLIT_TILES_MAX = 5 };

/* Of one game, or the best of several. */
struct milestones {
    uint32_t score;
    uint64_t reached_ms[TILE_POWER_MAX + 1]; /* by the tile's power; NEVER if it was not */
};

struct milestones milestones_none(void);
/* Of the record's first player. */
struct milestones milestones_of_recording(const struct recording *recording);
/* Takes from `other` whatever is better. */
void milestones_merge(struct milestones *best, const struct milestones *other);

/* The powers of the tiles that are timed under these rules, in rising order. Returns how many. */
size_t split_tiles(const struct rules *rules, uint8_t powers[SPLIT_TILES_MAX]);

struct splits {
    struct milestones best, game;
    bool known_tiles; /* the game cannot set a best */
};

/* Notes where the game stands at `ms`. If a best fell, says so in `news` and returns true. */
bool splits_note(struct splits *splits, const struct rules *rules, const struct game *game,
                 uint64_t ms, char *news, size_t size);

#endif
