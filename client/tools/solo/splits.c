#include "client/tools/solo/splits.h"

#include "core/util/text.h"

enum { FIRST_SPLIT = 256, LAST_SPLIT = 2048 };

struct milestones milestones_none(void)
{
    struct milestones milestones = { 0 };

    for (size_t power = 0; power < COUNT_OF(milestones.reached_ms); power++)
        milestones.reached_ms[power] = NEVER;
    return milestones;
}

static void milestones_note(struct milestones *milestones, const struct game *game, uint64_t ms)
{
    uint32_t top_tile = board_top_tile(&game->board);

    milestones->score = MAX(milestones->score, game->score);
    for (uint8_t power = 1; power <= TILE_POWER_MAX && tile_value(power) <= top_tile; power++)
        milestones->reached_ms[power] = MIN(milestones->reached_ms[power], ms);
}

struct milestones milestones_of_recording(const struct recording *recording)
{
    struct milestones milestones = milestones_none();
    struct game game = { 0 };
    uint32_t id = 0;

    for (size_t i = 0; i < recording_length(recording); i++) {
        const struct recorded_line *line = recording_line(recording, i);
        if (!id)
            id = line->id;
        if (id && line->id == id) {
            recording_apply(recording, line, &game);
            milestones_note(&milestones, &game, line->ms);
        }
    }
    return milestones;
}

void milestones_merge(struct milestones *best, const struct milestones *other)
{
    best->score = MAX(best->score, other->score);
    for (size_t power = 0; power < COUNT_OF(best->reached_ms); power++)
        best->reached_ms[power] = MIN(best->reached_ms[power], other->reached_ms[power]);
}

size_t split_tiles(const struct rules *rules, uint8_t powers[SPLIT_TILES_MAX])
{
    size_t count = 0;

    for (int power = 1; power <= TILE_POWER_MAX; power++) {
        uint32_t tile = tile_value((uint8_t)power);
        bool usual = tile >= FIRST_SPLIT && tile <= LAST_SPLIT && tile < rules->target;

        if ((usual || tile == rules->target) && tile > board_top_tile(&rules->start))
            powers[count++] = (uint8_t)power;
    }
    return count;
}

bool splits_note(struct splits *splits, const struct rules *rules, const struct game *game,
                 uint64_t ms, char *news, size_t size)
{
    const struct milestones before = splits->game, *best = &splits->best;
    uint8_t powers[SPLIT_TILES_MAX];

    milestones_note(&splits->game, game, ms);
    if (splits->known_tiles)
        return false;
    for (size_t i = split_tiles(rules, powers); i-- > 0;) {
        uint64_t reached_ms = splits->game.reached_ms[powers[i]];
        if (reached_ms != before.reached_ms[powers[i]] &&
            reached_ms < best->reached_ms[powers[i]]) {
            text_format(news, size, "New best time to %u: %s!", tile_value(powers[i]),
                        text_tenths(reached_ms).text);
            return true;
        }
    }
    /* The very first game beats nothing with its first merge. */
    if (!best->score || before.score > best->score || splits->game.score <= best->score)
        return false;
    text_format(news, size, "New best score, past %u!", best->score);
    return true;
}
