/* The bot's choice of move. It sees one board, as a player does, and never the seed. */
#ifndef CLIENT_TOOLS_BOT_SEARCH_H
#define CLIENT_TOOLS_BOT_SEARCH_H

#include "core/board.h"

enum skill { SKILL_EASY, SKILL_NORMAL, SKILL_HARD };

/* The board must have a move. The same board and skill always give the same answer. */
enum direction search_move(const struct board *board, enum skill skill);

/* SKILL_NORMAL keeps the board tidy, but thinks of the next tile only once the board is crowded. */
static inline int search_normal_depth(int free_cells)
{
    return free_cells <= 1 ? 1 : 0;
}

#endif
