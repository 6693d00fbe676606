#include "client/model/own_board.h"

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

static void tell_of_lost_moves(struct view *view, uint32_t count, const char *verb, const char *why)
{
    char text[NOTICE_SIZE];

    if (count)
        view_notify(view,
                    text_format(text, sizeof text, "%u move%s %s: %s.", count, text_plural(count),
                                verb, why),
                    view->heard_ms);
    view->prediction.taken_back = 0;
}

static void tell_if_taken_back(struct view *view, const char *why)
{
    tell_of_lost_moves(view, view->prediction.taken_back, "did not count", why);
}

/* After a lost link, a board may confirm moves whose answers never came. They were shown, so they
 * are audited like the rest. */
static void place(struct view *view, const struct game *game, enum racer_state state)
{
    struct prediction *prediction = &view->prediction;
    size_t answered_before = prediction->answered;
    struct game shown = view->game;

    prediction_place(prediction, game, state);
    /* A server that was killed may also have lost moves that it had answered. */
    const struct game *now_shown = prediction_game(prediction, prediction->known);
    if (now_shown->life == shown.life && now_shown->moves < shown.moves)
        prediction->taken_back = shown.moves - now_shown->moves;
    for (size_t i = answered_before; i < prediction->answered; i++) {
        const struct prediction_step *step = prediction_step(prediction, i);

        audit_note(&view->audit, &step->after,
                   step->action == ACTION_RETRY ? AUDIT_NO_MOVE : step->action);
    }
    tell_if_taken_back(view, "the server has another board");
    view->board_withheld = false;
    view->board_due = prediction->unsynced;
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

    bool answers_step = field_is(message, "tag", TAG_STEP);
    if (answers_step)
        prediction_answer(&view->prediction, &game, state,
                          turn_of(&view->prediction, message, direction));
    else
        place(view, &game, state);
    /* While it is unsynced, the board that ends that brings all its steps to the audit. */
    if (!view->prediction.unsynced)
        audit_note(&view->audit, &game, direction);
}

void own_board_hear_refusal(struct view *view)
{
    prediction_refuse(&view->prediction, view->paused);
    tell_if_taken_back(view, "the server refused");
}

void own_board_hear_draw(struct view *view, const struct message *message)
{
    struct dealt_draw draw;

    if (!dealt_draw_read(&draw, message, view->rules.size))
        return;
    prediction_deal(&view->prediction, &draw);
    audit_note_draw(&view->audit, &draw);
}

void own_board_end(struct view *view, enum racer_state state)
{
    uint32_t unconfirmed = prediction_unconfirmed(&view->prediction);
    bool in_doubt = view->prediction.unsynced || state == RACER_WAITING;

    if (!in_doubt) {
        own_board_retire(view, state, "the race was over");
        return;
    }
    view->last_shown = view->game;
    view->last_shown_race = view->race;
    own_board_retire(view, state, "");
    tell_of_lost_moves(view, unconfirmed, "may not have counted", "the race ended meanwhile");
}

void own_board_hear_place(struct view *view, const struct message *message)
{
    const struct game *shown = &view->last_shown;
    uint32_t moves = message_number(message, "moves");

    if (view->result.race != view->last_shown_race || message_number(message, "id") != view->id ||
        message_number(message, "life") != shown->life || !shown->life)
        return;
    view_notify(view, "The race ended while you were away.", view->heard_ms);
    tell_of_lost_moves(view, shown->moves - MIN(moves, shown->moves), "did not count",
                       "the race ended meanwhile");
    view->last_shown.life = 0;
}

void own_board_retire(struct view *view, enum racer_state state, const char *why)
{
    prediction_drop_pending(&view->prediction);
    tell_if_taken_back(view, why);
    view->board_due = false;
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
