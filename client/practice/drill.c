#include "client/practice/drill.h"

#include <sodium.h>

#include "client/keys/keys.h"
#include "client/paint/tiles.h"

static bool is_won(const struct drill *drill)
{
    return board_top_tile(&drill->game.board) >= drill->goal;
}

static void try_afresh(struct drill *drill)
{
    drill->game = drill->start;
    drill->turn = (struct turn){ 0 };
    drill->tries++;
    randombytes_buf(&drill->seed, sizeof drill->seed);
}

void drill_begin(struct drill *drill, const struct game *start, uint32_t goal)
{
    *drill = (struct drill){ .start = *start, .goal = goal };
    try_afresh(drill);
}

static void move(struct drill *drill, enum direction direction)
{
    struct turn turn = game_move(&drill->game, &drill->seed, NULL, direction);

    if (turn.slide.moved)
        drill->turn = turn;
    if (is_won(drill))
        drill->successes++;
}

bool drill_press(struct drill *drill, int key)
{
    key = key_from_azerty(key_folded(key), &drill->azerty);
    if (key == 'r')
        try_afresh(drill);
    else if (key_direction(key) >= 0 && !is_won(drill))
        move(drill, (enum direction)key_direction(key));
    return key != 'q' && key != PRESS_ESCAPE;
}

void drill_draw(const struct drill *drill, struct layout *layout)
{
    const struct board *board = &drill->game.board;
    struct box area = layout->body, figures = take_top(&area, 1);
    struct pitch pitch = tiles_fit(board->size, area);
    struct box size = tiles_size(board->size, pitch);
    char news[64];

    paint_centred(figures, ink.bold, "Score %u  Try %u  Made it %u", drill->game.score,
                  drill->tries, drill->successes);
    tiles_paint(middle_of(take_top(&area, size.h), size.w, size.h), pitch, board, &drill->turn);
    if (is_won(drill))
        layout_banner(layout->news, ink.banner,
                      text_format(news, sizeof news, "You made %u!", drill->goal));
    else if (board_stuck(board))
        layout_banner(layout->news, ink.alarm, "Stuck. R to try again.");
    layout_hint(&layout->keys, drill->azerty ? "Esc" : "Q", "back");
    layout_hint(&layout->keys, "R", "try again");
    layout_hint(&layout->keys, glyph("←↑↓→", "Arrows"), "move");
}
