#include "core/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "core/rank.h"
#include "core/util/buffer.h"

static struct placing placing_of(const struct racer *racer)
{
    return (struct placing){ .person = racer->person,
                             .state = racer->state,
                             .score = racer->best.score,
                             .won_ms = racer->won_ms,
                             .bot = racer->bot,
                             .removed = true };
}

/* Any of a person's rows can set a best, and can have their name. */
static void take_row(struct placing *placing, const struct racer *racer)
{
    if (placing->removed) {
        placing->removed = racer->removed;
        memcpy(placing->name, racer->name, sizeof placing->name);
    }
    placing->best = MAX(placing->best, racer->best.score);
    if (racer->state != RACER_WON)
        return;

    /* It is at least 1, since 0 means none. */
    uint64_t own_ms = MAX(racer->won_ms - racer_start_ms(racer), 1);
    if (!placing->own_ms || own_ms < placing->own_ms)
        placing->own_ms = (uint32_t)MIN(own_ms, UINT32_MAX);
}

/* The rows come best first, so a person's first is their highest. `nodes` has one for each placing,
 * by which a second row finds it. */
static void take_rows(struct sheet *sheet, struct race *race, struct node *nodes)
{
    struct tree people = { 0 };

    for (size_t rank = 1; rank <= rank_count(race); rank++) {
        const struct racer *racer = rank_at(race, rank);
        if (racer->state == RACER_WAITING)
            continue;

        struct node *node = tree_find(&people, racer->person);
        if (!node) {
            node = &nodes[sheet->count];
            tree_put(&people, node, racer->person);
            sheet->placings[sheet->count++] = placing_of(racer);
        }
        take_row(&sheet->placings[node - nodes], racer);
    }
}

struct sheet *sheet_of(struct race *race, enum end_reason reason)
{
    size_t rows = reason != END_CANCELLED && race_has_move(race) ? rank_count(race) : 0;
    struct sheet *sheet = malloc(sizeof *sheet + rows * sizeof *sheet->placings);
    struct node *nodes = calloc(rows + 1, sizeof *nodes);

    if (sheet && nodes) {
        *sheet = (struct sheet){ race->rules.target, race->rules.best_of };
        if (rows)
            take_rows(sheet, race, nodes);
        sheet_award(sheet);
    } else {
        free(sheet);
        sheet = NULL;
    }
    free(nodes);
    return sheet;
}

/* Those who made the target are never level: one of them was first. */
static bool are_level(const struct placing *above, const struct placing *below)
{
    return above->state != RACER_WON && above->score == below->score &&
           state_gave_up(above->state) == state_gave_up(below->state);
}

void sheet_award(struct sheet *sheet)
{
    struct placing *all = sheet->placings;
    uint32_t count = (uint32_t)sheet->count;

    for (uint32_t i = 0; i < count; i++) {
        bool shares = i > 0 && !all[i - 1].wins && are_level(&all[i - 1], &all[i]);
        bool could_win =
            all[i].state == RACER_WON || (all[i].score && !state_gave_up(all[i].state));

        all[i].wins = i == 0 && count >= 2 && could_win;
        all[i].place = shares ? all[i - 1].place : i + 1;
    }
    for (uint32_t i = count; i-- > 0;) {
        if (state_gave_up(all[i].state))
            all[i].points = 0;
        else if (i + 1 < count && are_level(&all[i], &all[i + 1]))
            all[i].points = all[i + 1].points;
        else
            all[i].points = count - 1 - i;
    }
}
