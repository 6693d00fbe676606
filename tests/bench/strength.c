/* How often a bot's first life reaches 2048. The seeds are fresh, so it cannot be tuned to them.
 *
 *     bench_strength easy|normal|hard LIVES
 */
#include <sodium.h>
#include <stdio.h>

#include "client/tools/bot/bot.h"

int main(int argc, char **argv)
{
    static struct view view = { .rules = RULES_DEFAULT };
    int skill = argc == 3 ? text_choice(argv[1], skill_words) : -1;
    uint64_t lives, wins = 0;
    struct seed seed;

    if (skill < 0 || !text_to_number(argv[2], UINT32_MAX, &lives) || sodium_init() < 0)
        return 2;
    while (lives-- > 0) {
        struct bot bot = { .skill = skill, .chance = randombytes_random() };
        const struct board *board = &view.game.board;

        randombytes_buf(&seed, sizeof seed);
        game_deal(&view.game, &view.rules, &seed, 1);
        while (board_top_tile(board) < view.rules.target && !board_stuck(board))
            game_move(&view.game, &seed, NULL, bot_choose(&bot, &view));
        wins += board_top_tile(board) >= view.rules.target;
    }
    printf("%u\n", (unsigned)wins);
    return 0;
}
