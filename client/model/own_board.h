/* What the server says about this seat's own board. It goes to the prediction, which settles what
 * to show, and to the audit. */
#ifndef CLIENT_MODEL_OWN_BOARD_H
#define CLIENT_MODEL_OWN_BOARD_H

#include "client/model/view.h"

/* BOARD and DRAW. */
void own_board_hear(struct view *view, const struct message *message);
void own_board_hear_draw(struct view *view, const struct message *message);
/* The server has refused a move or a retry. */
void own_board_hear_refusal(struct view *view);
/* The board is out of play in this state, and no move in flight will count, for the reason `why`.
 */
void own_board_retire(struct view *view, enum racer_state state, const char *why);
/* The same at the end of a race; `state` is RACER_WAITING if that was out of sight. Then, or after
 * a lost link, only this seat's final ROW or its PLACE tells which moves counted. */
void own_board_end(struct view *view, enum racer_state state);
void own_board_hear_place(struct view *view, const struct message *message);
/* Brings the board that the view shows up to date. Call it after anything that may change it. */
void own_board_show(struct view *view, uint64_t now_ms);

#endif
