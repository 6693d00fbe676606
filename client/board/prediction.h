/* This seat's own board: the last one that the server confirmed, plus the moves in flight.
 *
 * There is one rule. A move is shown as soon as its draw is known, and otherwise when its answer
 * comes. Whatever was shown is sent again if the server turns out not to have it, so that it counts
 * exactly once; that is so after a lost link and after a pause. A retry is kept in the same way,
 * and any other key that was not shown is forgotten. */
#ifndef CLIENT_BOARD_PREDICTION_H
#define CLIENT_BOARD_PREDICTION_H

#include "client/board/dealt.h"
#include "core/race.h"

enum { ACTION_RETRY = DIRECTIONS }; /* any other action is an enum direction */

struct prediction_step {
    int action;
    uint64_t pressed_ms;
    struct game after; /* once it is known */
};

/* Starts zeroed. */
struct prediction {
    bool dealt;      /* the server deals draws ahead */
    uint32_t target; /* no move is made on a board that holds it */

    /* The steps, oldest first, and three counts from their start. Answered steps are kept for a
     * while, as a server that is killed may come back without the last of them. */
    struct buffer steps;
    size_t answered;
    size_t known;       /* these are shown; never fewer than `answered` */
    size_t sent;        /* never fewer than `answered` */
    struct game origin; /* before the first step */

    enum racer_state state; /* as the server last gave it */
    struct turn turn;       /* the last one shown that moved anything */
    uint64_t advanced_ms;   /* when a step was last worked out */
    uint32_t void_answers;  /* answers still to come, for steps that were dropped */
    bool unsynced; /* after a lost link or a pause, no BOARD has said yet what the server has */
    uint32_t taken_back; /* moves that were shown and dropped; for the caller to tell and clear */
    struct dealt_draw draws[2 * AHEAD_MAX]; /* a ring, by number */
};

/* For another race, or another seat. */
void prediction_reset(struct prediction *prediction);
void prediction_fini(struct prediction *prediction);

/* The board after this many steps, up to `known`. */
const struct game *prediction_game(const struct prediction *prediction, size_t steps);
const struct prediction_step *prediction_step(const struct prediction *prediction, size_t index);
/* The state of the board that is shown. It is never RACER_WON before the server says so. */
enum racer_state prediction_state(const struct prediction *prediction);
/* Whether draws are dealt, and the next move's has not come. */
bool prediction_lacks_draw(const struct prediction *prediction);

/* What the player does. */
void prediction_add(struct prediction *prediction, int action, uint64_t now_ms);
/* Works out every step that it can; call it after any change. Returns false if it had to drop keys
 * that waited too long for their draws. */
bool prediction_advance(struct prediction *prediction, uint64_t now_ms);
/* The next step that is due to be sent, which is then taken as sent; NULL if there is none.
 * `before` is the board that it is meant for, or NULL if that is not known yet. */
const struct prediction_step *prediction_to_send(struct prediction *prediction,
                                                 const struct game **before);
/* Whether a retry has been asked for, and its board has not come. */
bool prediction_awaits_retry(const struct prediction *prediction);
/* How many of the moves that are shown the server has not confirmed. */
uint32_t prediction_unconfirmed(const struct prediction *prediction);

/* What the server says: a draw, the answer to the oldest step in flight, its refusal, and a board
 * that answers no step. */
void prediction_deal(struct prediction *prediction, const struct dealt_draw *draw);
void prediction_answer(struct prediction *prediction, const struct game *game,
                       enum racer_state state, struct turn turn);
void prediction_refuse(struct prediction *prediction, bool for_a_pause);
void prediction_place(struct prediction *prediction, const struct game *game,
                      enum racer_state state);

/* Goes back to the confirmed board, as no step in flight will count. */
void prediction_drop_pending(struct prediction *prediction);
void prediction_lose_link(struct prediction *prediction);

#endif
