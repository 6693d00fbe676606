/* Dealing draws ahead. A draw is a tile and a ranking of the cells, whatever the board, so a client
 * that holds the next ones can show its moves without waiting, while the seed stays secret.
 *
 * These follow a BOARD, and deal only to a session that has asked and whose board has a move. */
#ifndef SERVER_TELL_DEALER_H
#define SERVER_TELL_DEALER_H

#include "server/session/session.h"

/* All the draws that the player may hold. */
void dealer_deal_window(struct session *session);
/* After a move, the one that it has added to those. */
void dealer_deal_next(struct session *session);

#endif
