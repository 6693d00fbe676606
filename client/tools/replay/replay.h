/* A record as something to wind back and forth. It gives a view, as a watcher had at that moment.
 */
#ifndef CLIENT_TOOLS_REPLAY_REPLAY_H
#define CLIENT_TOOLS_REPLAY_REPLAY_H

#include "client/model/view.h"
#include "client/tools/records/chart.h"
#include "client/tools/records/recording.h"

struct replay {
    struct recording recording;
    struct span record;
    struct buffer checkpoints;
    struct record_reader reader; /* which has read `position` lines */
    size_t position;
    uint64_t ms;
    struct chart chart;
    struct view view; /* its `id` is that of the player who is followed, or 0 */
};

/* `replay` is zeroed but for its recording, which has read the header at least of `record`. That is
 * borrowed. An unfinished one is played as far as it goes. */
void replay_open(struct replay *replay, struct span record);
void replay_fini(struct replay *replay);

/* These take the same time wherever they go, however long the record. */
void replay_seek(struct replay *replay, uint64_t ms);
/* One move on, or back: of the player who is followed, or else of anyone. */
void replay_step(struct replay *replay, bool forwards);
/* Follows the player with this id; or with 0, nobody. */
void replay_follow(struct replay *replay, uint32_t id);
bool replay_is_at_end(const struct replay *replay);

#endif
