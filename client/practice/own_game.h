/* This seat's game in the race that has just ended, for a review. */
#ifndef CLIENT_PRACTICE_OWN_GAME_H
#define CLIENT_PRACTICE_OWN_GAME_H

#include "client/model/view.h"
#include "client/study/history.h"

/* From the boards that this client saw. If it missed some, as in a game that was taken up again,
 * from the race's record at `path` instead, where there is one. False if memory ran out. */
bool own_game_history(const struct view *view, const char *path, struct history *history);

#endif
