/* Lets the `hard` bot play 1,000 moves on a seed, and prints one line of JSON. It is compiled with
 * today's search or a release's, whose header the compiler is told to include.
 *
 *     bench_search SEED
 *
 * With COUNT_SLIDES, the linker must be told to wrap board_slide.
 */
#include <sodium.h>
#include <stdio.h>
#include <time.h>

#include "core/game.h"

enum { MOVES = 1000 };

static unsigned long long slides;

#ifdef COUNT_SLIDES
struct slide __real_board_slide(struct board *board, enum direction direction);

struct slide __wrap_board_slide(struct board *board, enum direction direction)
{
    slides++;
    return __real_board_slide(board, direction);
}
#endif

int main(int argc, char **argv)
{
    static const struct rules rules = RULES_DEFAULT;
    char moves[MOVES + 1] = "";
    struct game game = { 0 };

    if (argc != 2 || sodium_init() < 0)
        return 2;
    struct seed seed = seed_from_text(argv[1]);
    clock_t start = clock();

    for (int i = 0; i < MOVES; i++) {
        if (!game.life || board_stuck(&game.board))
            game_deal(&game, &rules, &seed, game.life + 1);
        enum direction direction = search_move(&game.board, SKILL_HARD);
        game_move(&game, &seed, NULL, direction);
        moves[i] = "lrud"[direction];
    }
    printf("{\"game_s\": %.4f, \"slides\": %llu, \"moves\": \"%s\"}\n",
           (double)(clock() - start) / CLOCKS_PER_SEC, slides, moves);
    return 0;
}
