/* Asking whether to go on with a solo game that was kept. */
#ifndef CLIENT_PRACTICE_OFFER_H
#define CLIENT_PRACTICE_OFFER_H

#include "client/study/recording.h"

enum offer_answer { OFFER_QUIT, OFFER_GO_ON, OFFER_NEW_GAME };

/* On the terminal, which is open. `replaced` tells the user that a new game ends this one. */
enum offer_answer offer_game(struct recording *game, bool replaced);

#endif
