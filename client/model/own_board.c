#include "client/model/own_board.h"

#include <string.h>

/* Only to learn which tiles to mark as merged and new: the board itself is the server's. */
static struct turn turn_of(const struct prediction *prediction, const struct message *message,
                           int direction)
{
    struct board before = prediction_game(prediction, prediction->answered)->board;
    struct turn turn = { 0 };

    if (direction != AUDIT_NO_MOVE && before.size && message_number(message, "moved")) {
        turn.slide = board_slide(&before, (enum direction)direction);
        turn.spawn = (int)(message_number(message, "spawn") % BOARD_CELLS_MAX);
    }
    return turn;
}

/* After a lost link, a board may confirm moves whose answers never came. They were shown, so they
 * are audited like the rest. */
static void place(struct view *view, const struct game *game, enum racer_state state)
{
    struct prediction *prediction = &view->prediction;
    size_t answered_before = prediction->answered;

    prediction_place(prediction, game, state);
    for (size_t i = answered_before; i < prediction->answered; i++) {
        const struct prediction_step *step = prediction_step(prediction, i);

        audit_note(&view->audit, &step->after,
                   step->action == ACTION_RETRY ? AUDIT_NO_MOVE : step->action);
    }
    view->board_withheld = false;
    view->own_start_ms = 0;
}

void own_board_hear(struct view *view, const struct message *message)
{
    struct game game = {
        .life = message_number(message, "life"),
        .moves = message_number(message, "moves"),
        .score = message_number(message, "score"),
    };
    enum racer_state state =
        (enum racer_state)field_choice(message, "state", state_words, RACER_RACING);
    int direction = field_choice(message, "dir", direction_words, AUDIT_NO_MOVE);

    if (!board_parse(message_text(message, "cells"), &game.board))
        return;
    if (strcmp(message_text(message, "tag"), TAG_STEP) == 0)
        prediction_answer(&view->prediction, &game, state,
                          turn_of(&view->prediction, message, direction));
    else
        place(view, &game, state);
    audit_note(&view->audit, &game, direction);
}

void own_board_hear_draw(struct view *view, const struct message *message)
{
    struct dealt_draw draw;

    if (!dealt_draw_read(&draw, message, view->rules.size))
        return;
    prediction_deal(&view->prediction, &draw);
    audit_note_draw(&view->audit, &draw);
}

void own_board_retire(struct view *view, enum racer_state state)
{
    prediction_drop_pending(&view->prediction);
    view->prediction.state = state;
    view->own_start_ms = 0;
}

void own_board_show(struct view *view, uint64_t now_ms)
{
    struct prediction *prediction = &view->prediction;

    prediction->dealt = view->draws_granted && view->rules.ahead;
    prediction->target = view->rules.target;
    if (!prediction_advance(prediction, now_ms))
        view_notify(view, "Your last keys did not count: the link is slow.", now_ms);
    view->game = *prediction_game(prediction, prediction->known);
    view->turn = prediction->turn;
    view->state = prediction_state(prediction);
}
