/* One player's game as that player saw it: each board, and the move made on it. There is no seed in
 * it, so whatever is worked out from a history cannot know the tiles that were to come. */
#ifndef CLIENT_TOOLS_RECORDS_HISTORY_H
#define CLIENT_TOOLS_RECORDS_HISTORY_H

#include "core/race.h"
#include "core/util/buffer.h"

struct played_move {
    struct game before;
    enum direction direction;
};

/* Starts zeroed, but for its name and target. */
struct history {
    char name[NAME_BYTES_MAX + 1];
    uint32_t target;
    struct buffer moves;
    struct game last; /* after the last move */
};

/* False if memory ran out. */
bool history_add(struct history *history, const struct game *before, enum direction direction,
                 const struct game *after);
size_t history_length(const struct history *history);
const struct played_move *history_at(const struct history *history, size_t index);
/* The board that move `index` was made on; or, one past the last move, the board that it left. */
const struct board *history_board(const struct history *history, size_t index);
void history_fini(struct history *history);

#endif
