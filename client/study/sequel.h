/* Taking a solo game up again. A server picks up any unfinished record, so the game is written out
 * as a new one: the same seed and moves, a seat whose token is known, and perhaps a higher target.
 */
#ifndef CLIENT_STUDY_SEQUEL_H
#define CLIENT_STUDY_SEQUEL_H

#include "client/study/recording.h"

/* The one player of a solo game; NULL if the record has none. */
const struct racer *sequel_player(struct recording *recording);
/* Whether its player, who must exist, could still have moved when the record stopped. */
bool sequel_is_in_play(struct recording *recording);

/* Writes the game up to where it stands. If it was won, the target is doubled. */
void sequel_write(struct recording *recording, const struct record_seat *seat,
                  struct record_writer *writer);

#endif
