#include "client/tools/solo/splits_table.h"

#define KNOWN_TILES "Known tiles: no bests are set."

static struct clock_text time_or_dash(uint64_t ms)
{
    return ms == NEVER ? (struct clock_text){ "-" } : text_tenths(ms);
}

/* In seconds, as far as they fit. */
static void paint_gap(struct box *line, uint64_t ms, uint64_t best_ms)
{
    bool ahead = ms < best_ms;
    double gap_s = (double)(ahead ? best_ms - ms : ms - best_ms) / 1000;

    paint(line, ahead ? ink.good : ink.plain, " %+6.*f", gap_s < 100 ? 1 : 0,
          ahead ? -gap_s : gap_s);
}

static void paint_score(struct box line, const struct splits *splits)
{
    bool beaten = !splits->known_tiles && splits->game.score > splits->best.score;

    paint(&line, ink.faint, "Best score ");
    paint(&line, beaten ? ink.good : ink.bold, "%u",
          beaten ? splits->game.score : splits->best.score);
    if (beaten && splits->best.score)
        paint(&line, ink.faint, ", was %u", splits->best.score);
}

void splits_paint(struct box *area, const struct splits *splits, const struct rules *rules,
                  uint64_t clock_ms)
{
    uint8_t powers[SPLIT_TILES_MAX];
    size_t count = split_tiles(rules, powers);

    paint_score(take_top(area, 1), splits);
    take_top(area, area->h > (int)count + 2 ? 1 : 0);
    paint_line(area, ink.faint, "%6s %8s %8s", "Tile", "Time", "Best");
    for (size_t i = 0; i < count; i++) {
        uint64_t ms = splits->game.reached_ms[powers[i]];
        uint64_t best_ms = splits->best.reached_ms[powers[i]];
        struct box line = take_top(area, 1);

        paint(&line, ink.bold, "%6u ", tile_value(powers[i]));
        if (ms == NEVER && clock_ms != NEVER) {
            /* The clock runs in the first row that is open, with a gap once it is too late. */
            paint(&line, ink.accent, "%6s   ", text_clock(clock_ms).text);
            ms = clock_ms > best_ms ? clock_ms : NEVER;
            clock_ms = NEVER;
        } else {
            bool is_best = ms < best_ms && !splits->known_tiles;
            paint(&line, is_best ? ink.good : ink.plain, "%8s ", time_or_dash(ms).text);
        }
        paint(&line, ink.faint, "%8s", time_or_dash(best_ms).text);
        if (ms != NEVER && best_ms != NEVER)
            paint_gap(&line, ms, best_ms);
    }
    if (splits->known_tiles)
        paint_line(area, ink.faint, KNOWN_TILES);
}

void splits_paint_line(struct box line, const struct splits *splits, const struct rules *rules)
{
    uint8_t powers[SPLIT_TILES_MAX];
    size_t count = split_tiles(rules, powers), next = 0;

    if (splits->known_tiles) {
        paint_centred(line, ink.faint, KNOWN_TILES);
        return;
    }
    while (next < count && splits->game.reached_ms[powers[next]] != NEVER)
        next++;
    paint(&line, ink.faint, " Best %u", MAX(splits->best.score, splits->game.score));
    if (next < count && splits->best.reached_ms[powers[next]] != NEVER)
        paint_right(&line, ink.faint, " %u in %s ", tile_value(powers[next]),
                    text_tenths(splits->best.reached_ms[powers[next]]).text);
    if (next > 0 && splits->best.reached_ms[powers[next - 1]] != NEVER) {
        paint(&line, ink.faint, "  %u", tile_value(powers[next - 1]));
        paint_gap(&line, splits->game.reached_ms[powers[next - 1]],
                  splits->best.reached_ms[powers[next - 1]]);
    }
}
