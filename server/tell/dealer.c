#include "server/tell/dealer.h"

#include "server/session/output.h"
#include "server/state/seat.h"

static void deal(struct session *session, uint64_t number)
{
    const struct race *race = &session->seat->room->race;
    const struct game *game = &session->seat->racer.game;
    struct draw draw =
        draw_of(&race->seed, race->draws, game->life, number, (uint32_t)board_cells(&game->board));
    uint8_t order[BOARD_CELLS_MAX];
    struct payload message;

    for (uint8_t cell = 0; cell < draw.cells; cell++)
        order[draw.ranks[cell]] = cell;
    payload_start(&message, "DRAW");
    payload_number(&message, "life", game->life);
    payload_number(&message, "n", number);
    payload_number(&message, "tile", tile_value(draw.tile));
    payload_cells(&message, "order", order, draw.cells);
    /* Not through tell(), so that in line mode the board's drawing comes after all its draws. */
    output_message(session, message.text, message.len);
}

/* How many draws the session may hold now. */
static uint32_t window_of(const struct session *session)
{
    const struct seat *seat = session->seat;

    if (!session->wants_draws || !seat || !seat_sees_board(seat) ||
        seat->racer.state != RACER_RACING)
        return 0;
    return seat->room->race.rules.ahead;
}

/* Draws 0 and 1 open a life, so the last one that a board has used is its moves and one. */
static uint64_t last_used(const struct session *session)
{
    return (uint64_t)session->seat->racer.game.moves + 1;
}

void dealer_deal_window(struct session *session)
{
    uint32_t window = window_of(session);

    for (uint32_t ahead = 1; ahead <= window; ahead++)
        deal(session, last_used(session) + ahead);
}

void dealer_deal_next(struct session *session)
{
    uint32_t window = window_of(session);

    if (window)
        deal(session, last_used(session) + window);
}
