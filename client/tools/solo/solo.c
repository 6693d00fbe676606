/* race2048 solo: it offers to go on with a game that was kept, or begins one. */
#include "client/keys/keys.h"
#include "client/paint/layout.h"
#include "client/paint/tiles.h"
#include "client/system/terminal.h"
#include "client/tools/solo/game.h"
#include "client/tools/tools.h"
#include "core/rank.h"

enum offer_answer { OFFER_QUIT, OFFER_GO_ON, OFFER_NEW_GAME };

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

static enum offer_answer offer_kept_game(struct solo_game *game)
{
    struct game_file *file = &game->file;
    struct recording kept;

    if (!game_file_find(file, &game->asked, game->records.text))
        return OFFER_NEW_GAME;
    game_file_read(file, &kept);

    struct offer offer = { { on_press, on_draw },
                           &kept.reader,
                           &rank_at(&kept.reader.race, 1)->game,
                           solo_rules_equal(&file->rules, &game->asked.rules) };
    terminal_run(&offer.scene);
    recording_fini(&kept);

    bool ends = offer.answer == OFFER_NEW_GAME && offer.replaced;
    if (ends)
        game->lost = game_file_archive(file, game->records.text, &file->rules);
    if (offer.answer != OFFER_GO_ON)
        game_file_close(file, !ends || *game->lost.text);
    return offer.answer;
}

int cmd_solo(struct options *options)
{
    static struct solo_game game;
    struct asked_rules asked = solo_rules_from_flags(options->server_flags, 0);

    solo_game_init(&game, options, &asked, NULL);
    terminal_open("run it in one");
    if (asked.needs_server)
        return solo_game_serve(&game);

    enum offer_answer answer = offer_kept_game(&game);
    if (answer == OFFER_QUIT) {
        terminal_close();
        return 0;
    }
    if (answer == OFFER_GO_ON)
        solo_game_go_on(&game, terminal_now_ms());
    else
        solo_game_new(&game, terminal_now_ms());
    return solo_game_show(&game);
}
