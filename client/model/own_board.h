/* What the server says about this seat's own board. It goes to the prediction, which settles what
 * to show, and to the audit. */
#ifndef CLIENT_MODEL_OWN_BOARD_H
#define CLIENT_MODEL_OWN_BOARD_H

#include "client/model/view.h"

/* BOARD and DRAW. */
void own_board_hear(struct view *view, const struct message *message);
void own_board_hear_draw(struct view *view, const struct message *message);
/* The board is out of play in this state, and no move in flight will count. */
void own_board_retire(struct view *view, enum racer_state state);
/* Brings the board that the view shows up to date. Call it after anything that may change it. */
void own_board_show(struct view *view, uint64_t now_ms);

#endif
