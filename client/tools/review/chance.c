#include "client/tools/review/chance.h"

#include "client/tools/bot/expectimax.h"
#include "client/tools/bot/packed.h"
#include "client/tools/bot/search.h"

enum {
    GAMES_MIN = 10,
    CELLS_PER_EFFORT = 3,
    PACKED_GOAL_MAX = 16384, /* below it, the bot's two slides ahead stay within four bits */
};

/* SplitMix64. */
static uint64_t random_bits(struct playouts *playouts)
{
    uint64_t bits = playouts->random += UINT64_C(0x9e3779b97f4a7c15);

    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

struct new_tile {
    int place; /* among the free cells, from 0 */
    uint8_t power;
};

/* As in a race: any free cell alike, and a 4 one time in ten. */
static struct new_tile random_tile(struct playouts *playouts, int free_cells)
{
    uint64_t bits = random_bits(playouts);

    return (struct new_tile){ .place = (int)((bits >> 32) * (uint64_t)free_cells >> 32),
                              .power = (uint32_t)bits < UINT32_MAX / 10 ? 2 : 1 };
}

static void spawn(struct playouts *playouts, struct board *board)
{
    struct new_tile tile = random_tile(playouts, board_free_cells(board));

    for (int i = 0; i < board_cells(board); i++)
        if (!board->cells[i] && tile.place-- == 0)
            board->cells[i] = tile.power;
}

static bool is_called_off(const struct playouts *playouts)
{
    return playouts->called_off && *playouts->called_off;
}

static bool play(struct playouts *playouts, struct board board, uint32_t moves)
{
    for (; moves > 0 && board_top_tile(&board) < playouts->goal; moves--) {
        if (is_called_off(playouts) ||
            !board_slide(&board, search_move(&board, SKILL_NORMAL)).moved)
            return false;
        spawn(playouts, &board);
        playouts->effort += (uint64_t)board_cells(&board) / CELLS_PER_EFFORT;
    }
    return true;
}

/* The very game that `play` would play. */
static bool play_packed(struct playouts *playouts, uint64_t board, uint32_t moves)
{
    uint8_t goal = (uint8_t)__builtin_ctz(playouts->goal);
    int free_count = packed_count(packed_free_cells(board));

    for (; moves > 0 && !packed_holds(board, goal); moves--) {
        long unused = 0;
        uint64_t slid[DIRECTIONS];
        struct choice choice = expectimax_packed(board, search_normal_depth(free_count), &unused);

        packed_slide(board, slid);
        if (slid[choice.direction] == board)
            return false;
        board = slid[choice.direction];

        uint64_t free_cells = packed_free_cells(board);
        free_count = packed_count(free_cells);
        struct new_tile tile = random_tile(playouts, free_count--);
        /* Multiplying leaves in each cell the count of free cells up to it. */
        uint64_t counts = free_cells * PACKED_ONES;
        uint64_t chosen = packed_free_cells(counts ^ (uint64_t)(tile.place + 1) * PACKED_ONES);

        board |= (chosen & free_cells) * tile.power;
        playouts->effort++;
    }
    return true;
}

static bool is_won(struct playouts *playouts, const struct board *board, uint32_t moves)
{
    if (board_top_tile(board) >= playouts->goal)
        return true;
    if (board->size != PACKED_SIZE || playouts->goal > PACKED_GOAL_MAX)
        return play(playouts, *board, moves);
    packed_prepare();
    return play_packed(playouts, packed_from_board(board), moves);
}

/* A win and a loss are added in thought, or a few games that end alike would pass for certainty. */
static bool is_precise(struct chance chance, double error)
{
    double share = (chance.wins + 1.0) / (chance.games + 2.0);

    return share * (1 - share) <= error * error * chance.games;
}

static struct chance measure(struct playouts *playouts, const struct board *board, bool needs_tile,
                             const struct care *care)
{
    uint64_t effort_max = playouts->effort + care->effort;
    struct chance chance = { 0 };

    while (chance.games < GAMES_MIN ||
           (!is_precise(chance, care->error) && playouts->effort < effort_max &&
            !is_called_off(playouts))) {
        struct board start = *board;
        if (needs_tile)
            spawn(playouts, &start);
        chance.wins += is_won(playouts, &start, care->moves ? care->moves : UINT32_MAX);
        chance.games++;
    }
    return chance;
}

struct chance chance_of_board(struct playouts *playouts, const struct board *board,
                              const struct care *care)
{
    return measure(playouts, board, false, care);
}

struct chance chance_of_move(struct playouts *playouts, const struct board *board,
                             enum direction direction, const struct care *care)
{
    struct board slid = *board;

    board_slide(&slid, direction);
    return measure(playouts, &slid, true, care);
}

double chance_share(struct chance chance)
{
    return chance.games ? (double)chance.wins / chance.games : 0;
}

int chance_per_cent(struct chance chance)
{
    return (int)(100 * chance_share(chance) + 0.5);
}
