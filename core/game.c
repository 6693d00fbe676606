#include "core/game.h"

#include <stddef.h>

void game_deal(struct game *game, const struct rules *rules, const struct seed *seed, uint32_t life)
{
    *game = (struct game){ .life = life, .board = rules->start };
    if (rules->start.size)
        return;
    game->board.size = (uint8_t)rules->size;
    spawn_tile(&game->board, seed, NULL, life, 0);
    spawn_tile(&game->board, seed, NULL, life, 1);
}

struct turn game_move(struct game *game, const struct seed *seed, struct draws *draws,
                      enum direction direction)
{
    struct turn turn = { .slide = board_slide(&game->board, direction) };

    /* A blocked move must not use up a draw: bumping a wall would reroll the next tile. */
    if (!turn.slide.moved)
        return turn;
    game->moves++;
    game->score += turn.slide.gain;
    turn.spawn = spawn_tile(&game->board, seed, draws, game->life, (uint64_t)game->moves + 1);
    return turn;
}

bool game_equal(const struct game *a, const struct game *b)
{
    return a->life == b->life && a->moves == b->moves && a->score == b->score &&
           board_equal(&a->board, &b->board);
}
