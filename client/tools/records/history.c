#include "client/tools/records/history.h"

bool history_add(struct history *history, const struct game *before, enum direction direction,
                 const struct game *after)
{
    struct played_move move = { *before, direction };

    history->last = *after;
    return buffer_append(&history->moves, &move, sizeof move);
}

size_t history_length(const struct history *history)
{
    return history->moves.len / sizeof(struct played_move);
}

const struct played_move *history_at(const struct history *history, size_t index)
{
    return buffer_item(&history->moves, index, sizeof(struct played_move));
}

const struct board *history_board(const struct history *history, size_t index)
{
    if (index == history_length(history))
        return &history->last.board;
    return &history_at(history, index)->before.board;
}

void history_fini(struct history *history)
{
    buffer_fini(&history->moves);
}
