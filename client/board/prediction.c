/* The steps are one array, with three marks in it. Up to `answered` the server has confirmed them,
 * up to `known` they are worked out and shown, and up to `sent` they are on their way. A key adds a
 * step, a draw moves `known` on, and an answer moves `answered` on; if the answer differs from what
 * was shown, it wins, and the later steps are worked out again from it.
 *
 * After a lost link or a pause nothing is sent until a BOARD has come. That board is looked for
 * among the steps, the answered ones too, and all that follow it are sent again. */
#include "client/board/prediction.h"

#include <string.h>

enum {
    ANSWERED_KEPT = 256,
    PENDING_MAX = 4096,
    /* Keys that come faster than the draws wait this long for the next. Any later they would land
     * on a board that the player has not seen. */
    HOLD_MS = 500,
};

static size_t step_count(const struct prediction *prediction)
{
    return prediction->steps.len / sizeof(struct prediction_step);
}

static struct prediction_step *step_at(const struct prediction *prediction, size_t index)
{
    return (struct prediction_step *)(void *)prediction->steps.bytes + index;
}

const struct prediction_step *prediction_step(const struct prediction *prediction, size_t index)
{
    return step_at(prediction, index);
}

const struct game *prediction_game(const struct prediction *prediction, size_t steps)
{
    return steps ? &step_at(prediction, steps - 1)->after : &prediction->origin;
}

static void keep_first(struct prediction *prediction, size_t count)
{
    prediction->steps.len = count * sizeof(struct prediction_step);
}

static void remove_step(struct prediction *prediction, size_t index)
{
    size_t count = step_count(prediction) - 1;
    struct prediction_step *step = step_at(prediction, index);

    memmove(step, step + 1, (count - index) * sizeof *step);
    keep_first(prediction, count);
}

/* They must have been answered. */
static void forget_oldest(struct prediction *prediction, size_t count)
{
    if (!count)
        return;
    prediction->origin = *prediction_game(prediction, count);
    buffer_consume(&prediction->steps, count * sizeof(struct prediction_step));
    prediction->answered -= count;
    prediction->known -= count;
    prediction->sent -= count;
}

/* The server's board wins, and the steps in flight are worked out again from it. */
static void start_from(struct prediction *prediction, const struct game *game)
{
    forget_oldest(prediction, prediction->answered);
    prediction->origin = *game;
    prediction->known = 0;
    prediction->turn = (struct turn){ 0 };
}

uint32_t prediction_unconfirmed(const struct prediction *prediction)
{
    uint32_t count = 0;

    for (size_t i = prediction->answered; i < prediction->known; i++)
        count += prediction_game(prediction, i + 1)->moves > prediction_game(prediction, i)->moves;
    return count;
}

bool prediction_awaits_retry(const struct prediction *prediction)
{
    return prediction->known < step_count(prediction) &&
           step_at(prediction, prediction->known)->action == ACTION_RETRY;
}

/* Keeps what the player has seen taken, to be sent again once a BOARD says from where. */
static void set_unsynced(struct prediction *prediction)
{
    keep_first(prediction, prediction->known + prediction_awaits_retry(prediction));
    prediction->void_answers += (uint32_t)(prediction->sent - prediction->answered);
    prediction->sent = prediction->answered;
    prediction->unsynced = true;
}

void prediction_drop_pending(struct prediction *prediction)
{
    prediction->taken_back += prediction_unconfirmed(prediction);
    if (prediction->known > prediction->answered)
        prediction->turn = (struct turn){ 0 };
    prediction->void_answers += (uint32_t)(prediction->sent - prediction->answered);
    prediction->known = prediction->sent = prediction->answered;
    keep_first(prediction, prediction->answered);
}

void prediction_reset(struct prediction *prediction)
{
    prediction_drop_pending(prediction);
    start_from(prediction, &(struct game){ 0 });
    prediction->state = RACER_WAITING;
    prediction->unsynced = false;
    memset(prediction->draws, 0, sizeof prediction->draws);
}

void prediction_fini(struct prediction *prediction)
{
    buffer_fini(&prediction->steps);
}

void prediction_deal(struct prediction *prediction, const struct dealt_draw *draw)
{
    prediction->draws[draw->number % COUNT_OF(prediction->draws)] = *draw;
}

/* The draw for the next move on `game`, or NULL. Move m takes draw m + 1. */
static const struct dealt_draw *draw_for(const struct prediction *prediction,
                                         const struct game *game)
{
    uint32_t number = game->moves + 2;
    const struct dealt_draw *draw = &prediction->draws[number % COUNT_OF(prediction->draws)];

    if (draw->number != number || draw->life != game->life ||
        draw->cells != board_cells(&game->board))
        return NULL;
    return draw;
}

static bool has_target(const struct prediction *prediction, const struct game *game)
{
    return board_top_tile(&game->board) >= prediction->target;
}

enum racer_state prediction_state(const struct prediction *prediction)
{
    const struct game *shown = prediction_game(prediction, prediction->known);

    if (prediction->known == prediction->answered)
        return prediction->state;
    return board_stuck(&shown->board) && !has_target(prediction, shown) ? RACER_STUCK
                                                                        : RACER_RACING;
}

bool prediction_lacks_draw(const struct prediction *prediction)
{
    return prediction->dealt && prediction_state(prediction) == RACER_RACING &&
           !draw_for(prediction, prediction_game(prediction, prediction->known));
}

void prediction_add(struct prediction *prediction, int action, uint64_t now_ms)
{
    struct prediction_step step = { .action = action, .pressed_ms = now_ms };

    /* A key for which there is no room is neither shown nor sent, so nothing goes astray. */
    if (step_count(prediction) - prediction->answered < PENDING_MAX)
        buffer_append(&prediction->steps, &step, sizeof step);
}

/* Deals with the first step that is not known. Returns false if it has to wait. */
static bool work_out_next(struct prediction *prediction)
{
    struct prediction_step *step = step_at(prediction, prediction->known);
    struct game game = *prediction_game(prediction, prediction->known);
    const struct dealt_draw *draw = draw_for(prediction, &game);
    struct turn turn = { 0 };

    if (step->action == ACTION_RETRY)
        return false; /* nobody holds the draws of a later life */
    if (!has_target(prediction, &game) && !board_stuck(&game.board)) {
        turn.slide = board_slide(&game.board, (enum direction)step->action);
    } else if (prediction->known >= prediction->sent) {
        remove_step(prediction, prediction->known); /* the server would only refuse it */
        return true;
    }
    if (turn.slide.moved) {
        if (!draw)
            return false;
        turn.spawn = dealt_draw_place(draw, &game.board);
        game.moves++;
        game.score += turn.slide.gain;
        prediction->turn = turn;
    }
    step->after = game;
    prediction->known++;
    return true;
}

bool prediction_advance(struct prediction *prediction, uint64_t now_ms)
{
    size_t held = MAX(prediction->known, prediction->sent);
    bool too_late =
        held < step_count(prediction) &&
        now_ms > MAX(step_at(prediction, held)->pressed_ms, prediction->advanced_ms) + HOLD_MS;

    if (too_late)
        keep_first(prediction, held);
    while (prediction->dealt && prediction->known < step_count(prediction) &&
           work_out_next(prediction))
        prediction->advanced_ms = now_ms;
    return !too_late;
}

/* Where draws are dealt, no move is sent before it has been shown. */
const struct prediction_step *prediction_to_send(struct prediction *prediction,
                                                 const struct game **before)
{
    if (prediction->unsynced || prediction->sent == step_count(prediction))
        return NULL;

    const struct prediction_step *step = step_at(prediction, prediction->sent);
    if (prediction->dealt && prediction->sent >= prediction->known && step->action != ACTION_RETRY)
        return NULL;
    *before = prediction->sent <= prediction->known ? prediction_game(prediction, prediction->sent)
                                                    : NULL;
    prediction->sent++;
    return step;
}

void prediction_answer(struct prediction *prediction, const struct game *game,
                       enum racer_state state, struct turn turn)
{
    prediction->state = state;
    if (prediction->void_answers || prediction->answered == prediction->sent) {
        if (prediction->void_answers)
            prediction->void_answers--;
        if (!prediction->unsynced)
            start_from(prediction, game);
        return;
    }

    struct prediction_step *step = step_at(prediction, prediction->answered);
    if (prediction->known == prediction->answered || !game_equal(&step->after, game)) {
        step->after = *game;
        prediction->known = prediction->answered + 1;
        if (turn.slide.moved || step->action == ACTION_RETRY)
            prediction->turn = turn;
    }
    prediction->answered++;
    if (prediction->answered >= 2 * (size_t)ANSWERED_KEPT)
        forget_oldest(prediction, ANSWERED_KEPT);
}

/* Whatever refused this step will refuse those behind it. Taking them all back at once changes the
 * screen once, where taking them back one by one would make it flicker. */
void prediction_refuse(struct prediction *prediction, bool for_a_pause)
{
    if (!prediction->void_answers && for_a_pause)
        set_unsynced(prediction);
    else if (!prediction->void_answers)
        prediction_drop_pending(prediction);
    if (prediction->void_answers)
        prediction->void_answers--;
}

/* A retry may have got through without its answer. It becomes a known step, or the steps would no
 * longer lead to the board. */
static void recall_retry(struct prediction *prediction, const struct game *game)
{
    struct prediction_step retry = { .action = ACTION_RETRY, .after = *game };
    const struct game *shown = prediction_game(prediction, prediction->known);

    if (game->moves || game->life != shown->life + 1 || !shown->life)
        return;
    keep_first(prediction, prediction->known);
    if (buffer_append(&prediction->steps, &retry, sizeof retry))
        prediction->known++;
    prediction->turn = (struct turn){ 0 };
}

/* Finds the step that the server has got to, so that the later ones are sent again. */
static bool find_place(struct prediction *prediction, const struct game *game)
{
    recall_retry(prediction, game);
    for (size_t steps = prediction->known + 1; steps-- > 0;) {
        if (game_equal(prediction_game(prediction, steps), game)) {
            prediction->answered = prediction->sent = steps;
            return true;
        }
    }
    return false;
}

void prediction_place(struct prediction *prediction, const struct game *game,
                      enum racer_state state)
{
    /* Steps that were sent before it may yet change this board, so another has to be asked for. */
    if (prediction->unsynced && prediction->void_answers)
        return;

    bool diverged = prediction->unsynced && !find_place(prediction, game);
    bool playing = state == RACER_RACING || state == RACER_STUCK;

    prediction->unsynced = false;
    prediction->state = state;
    if (diverged || !playing)
        prediction_drop_pending(prediction);
    if (!game_equal(prediction_game(prediction, prediction->answered), game))
        start_from(prediction, game);
}

void prediction_lose_link(struct prediction *prediction)
{
    set_unsynced(prediction);
    prediction->void_answers = 0;
}
