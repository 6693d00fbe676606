#include "client/practice/offer.h"

#include "client/keys/keys.h"
#include "client/paint/layout.h"
#include "client/paint/tiles.h"
#include "client/study/sequel.h"
#include "client/system/terminal.h"

struct offer {
    struct scene scene;
    const struct record_reader *reader;
    const struct game *game;
    bool replaced;
    enum offer_answer answer;
};

static void on_press(struct scene *scene, int key, uint64_t now_ms)
{
    struct offer *offer = OWNER(scene, struct offer, scene);

    (void)now_ms;
    key = key_folded(key);
    if (key == PRESS_ENTER || key == ' ' || key == 'y')
        offer->answer = OFFER_GO_ON;
    else if (key == 'n')
        offer->answer = OFFER_NEW_GAME;
    else if (key != 'q' && key != PRESS_ESCAPE)
        return;
    terminal_finish();
}

static uint64_t on_draw(struct scene *scene, struct box window, uint64_t now_ms)
{
    const struct offer *offer = OWNER(scene, struct offer, scene);
    const struct game *game = offer->game;
    char corner[64], question[64];

    (void)now_ms;
    text_format(corner, sizeof corner, "to %u  %s", offer->reader->race.rules.target,
                text_clock(offer->reader->ms).text);
    text_format(question, sizeof question, "Go on with your game of %.10s?",
                offer->reader->header.date);

    struct layout layout = layout_paint(window, "solo", corner);
    struct box area = layout.body;
    paint_centred(take_top(&area, 1), ink.bold, "Score %u  Moves %u", game->score, game->moves);
    paint_centred(take_bottom(&area, 1), ink.faint, "%s",
                  offer->replaced ? "A new game ends this one."
                                  : "A new game leaves this one kept.");

    struct pitch pitch = tiles_fit(game->board.size, area);
    struct box size = tiles_size(game->board.size, pitch);
    tiles_paint(middle_of(area, size.w, size.h), pitch, &game->board, NULL);
    layout_banner(layout.news, ink.banner, question);
    layout_hint(&layout.keys, "Enter", "go on");
    layout_hint(&layout.keys, "N", "new game");
    layout_hint(&layout.keys, "Q", "quit");
    return NEVER;
}

enum offer_answer offer_game(struct recording *game, bool replaced)
{
    struct offer offer = {
        { on_press, on_draw }, &game->reader, &sequel_player(game)->game, replaced
    };

    terminal_run(&offer.scene);
    return offer.answer;
}
