/* A race's table, made from the race itself and not from a server's messages. */
#include <string.h>

#include "client/tools/records/recording.h"
#include "core/rank.h"

/* A final row shows the life that counts, which need not be the last. */
static struct row row_of(struct race *race, size_t rank, bool final)
{
    const struct racer *racer = rank_at(race, rank);
    const struct game *game = &racer->game;
    struct figures now = { game->life, game->score, board_top_tile(&game->board), game->moves };
    struct figures shown = final && racer->best.life ? racer_winning_life(racer) : now;
    struct row row = {
        .rank = (uint32_t)rank,
        .place = final ? (uint32_t)rank_place(race, racer) : 0,
        .id = racer->id,
        .score = shown.score,
        .best = racer->best.score,
        .tile = shown.tile,
        .moves = shown.moves,
        .life = shown.life,
        .wins = final && racer == race->winner,
        .handicap_s = racer->handicap_s,
        .won_ms = (uint32_t)racer->won_ms,
        .state = racer->state,
        .bot = racer->bot,
        .close = !final && race_is_close(race, racer),
        .board = final ? *racer_winning_board(racer) : game->board,
    };

    memcpy(row.name, racer->name, sizeof row.name);
    return row;
}

void table_of_race(struct table *table, struct race *race, const struct racer *own, bool final)
{
    size_t own_rank = own ? rank_of(race, own) : 0, rank = 1;

    table->players = (uint32_t)rank_count(race);
    table->count = 0;
    for (; rank <= rank_count(race) && table->count < TABLE_TOP_ROWS; rank++) {
        if (rank_at(race, rank)->removed)
            table->players--;
        else
            table->rows[table->count++] = row_of(race, rank, final);
    }
    if (own_rank >= rank)
        table->rows[table->count++] = row_of(race, own_rank, final);

    const struct racer *leader = final ? NULL : rank_leader(race);
    table->lead = leader ? row_of(race, rank_of(race, leader), false) : (struct row){ 0 };
    table->ahead = own_rank > 1 ? row_of(race, own_rank - 1, false) : (struct row){ 0 };
}
