#include "client/tools/review/practice.h"

#include <sodium.h>

#include "client/keys/keys.h"
#include "client/paint/tiles.h"

static void try_afresh(struct practice *practice)
{
    struct rules rules = { .size = practice->start.board.size,
                           .target = practice->goal,
                           .lives = 1,
                           .start = practice->start.board };
    struct seed seed;

    randombytes_buf(&seed, sizeof seed);
    local_begin(&practice->game, &rules, &seed, "", NULL, NULL);
    practice->tries++;
}

void practice_begin(struct practice *practice, const struct game *start, uint32_t goal)
{
    *practice = (struct practice){ .start = *start, .goal = goal };
    try_afresh(practice);
}

/* Nothing is timed, so the clock is left standing. */
bool practice_press(struct practice *practice, int key)
{
    struct local_game *game = &practice->game;

    key = key_from_azerty(key_folded(key), &practice->azerty);
    if (key == 'r')
        try_afresh(practice);
    else if (key_direction(key) >= 0 &&
             local_play(game, EVENT_MOVE, (enum direction)key_direction(key), 0))
        practice->successes += game->player.state == RACER_WON;
    return key != 'q' && key != PRESS_ESCAPE;
}

void practice_draw(const struct practice *practice, struct layout *layout)
{
    const struct racer *player = &practice->game.player;
    const struct board *board = &player->game.board;
    struct box area = layout->body, figures = take_top(&area, 1);
    struct pitch pitch = tiles_fit(board->size, area);
    struct box size = tiles_size(board->size, pitch);
    char news[64];

    paint_centred(figures, ink.bold, "Score %u  Try %u  Made it %u",
                  practice->start.score + player->game.score, practice->tries, practice->successes);
    tiles_paint(middle_of(take_top(&area, size.h), size.w, size.h), pitch, board,
                &practice->game.turn);
    if (player->state == RACER_WON)
        layout_banner(layout->news, ink.banner,
                      text_format(news, sizeof news, "You made %u!", practice->goal));
    else if (player->state == RACER_STUCK)
        layout_banner(layout->news, ink.alarm, "Stuck. R to try again.");
    layout_hint(&layout->keys, practice->azerty ? "Esc" : "Q", "back");
    layout_hint(&layout->keys, "R", "try again");
    layout_hint(&layout->keys, glyph("←↑↓→", "Arrows"), "move");
}
